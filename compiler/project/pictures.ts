import { CLIP_NAME, clipKind } from '../../runtime/contract/clips';
import type { Reported } from '../core/source';
import { makeProblem, type Fault, type Slip } from '../core/problem';
import { megabytes, PROJECT_LIMITS } from './limits';
import { UNIVERSAL_VTT } from './paths';
import { dataBytes, fingerprint, FINGERPRINT_SAMPLES, identify } from './picture-bytes';
import { PictureSearch } from './picture-search';
import type { Picture, Project, SourceFile } from './project';

interface Place {
  file: string;
  line: number;
}

interface PictureFault extends Fault {
  slip?: Slip;
}

const WEB_ADDRESS = /^(?:(?:https?|ftp):)?\/\//i;

/** Finds the pictures, sounds and videos that an adventure names. It keeps what they are, and never their bytes. */
export class Pictures {
  readonly problems: Reported[] = [];
  private readonly search: PictureSearch;
  private readonly examined = new Map<string, Picture | PictureFault>();
  private readonly byFingerprint = new Map<string, Picture[]>();
  private readonly reported = new Set<string>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly project: Project) {
    this.search = new PictureSearch(project.files);
  }

  /**
   * The picture at `source`, relative to `at.file`; or null, with the reason in `problems`.
   * For a players' map, give the GM's maps as written in `gmMaps`, and no guess will land on one.
   */
  find(source: string, at: Place, gmMaps: string[] = []): Promise<Picture | null> {
    // One at a time: a single picture is in memory, and of two with the same bytes the first always gives the id.
    const found = this.queue.then(async () => {
      const file = this.locate(source.trim(), at, gmMaps);
      const result = 'code' in file ? file : await this.examineOnce(file);
      if (!('code' in result)) return result;
      this.report(result, at);
      return null;
    });
    this.queue = found;
    return found;
  }

  /** As `find`, for a picture that the author may not have meant to use: nothing is reported. */
  async peek(source: string, from: string): Promise<Picture | null> {
    const found = this.search.find(source.trim(), from);
    const result = 'file' in found ? await this.examineOnce(found.file) : null;
    return result && !('code' in result) ? result : null;
  }

  /** As `find`, where a sound or a video won't do. */
  async findStill(source: string, at: Place, gmMaps?: string[]): Promise<Picture | null> {
    const found = await this.find(source, at, gmMaps);
    if (!clipKind(found?.media)) return found;
    const message = `${source} is a sound or a video, and a map must be a picture. Save it as PNG or JPEG.`;
    this.report({ code: 'image-format', message }, at);
    return null;
  }

  /** For each file that was found to be a picture, the id that it has. Files with the same bytes share one. */
  get idsByPath(): Map<string, string> {
    return new Map([...this.examined].flatMap(([path, found]) => ('code' in found ? [] : [[path, found.media.id]])));
  }

  private report(fault: PictureFault, { file, line }: Place): void {
    const key = `${file}:${line}:${fault.message}`;
    if (!this.reported.has(key)) this.problems.push(makeProblem({ ...fault, file, line }));
    this.reported.add(key);
  }

  private locate(source: string, at: Place, gmMaps: string[]): SourceFile | PictureFault {
    if (source === '')
      return { code: 'image-missing', message: 'This picture has no path. Give it one, such as art/gate.png.' };
    if (/^data:/i.test(source)) return inlineFile(source);
    if (WEB_ADDRESS.test(source)) {
      const message = `${source} is on the web, and the page works offline. Save it in the adventure's folder and use that path.`;
      return { code: 'image-remote', message };
    }
    const found = this.search.find(source, at.file);
    if (found.match === 'outside') {
      return {
        code: 'image-outside',
        message: `${source} is outside the adventure's folder. Copy it in and use that path.`,
      };
    }
    if (found.match === 'several') {
      const paths = found.files.slice(0, 5).map((file) => file.path);
      return { code: 'image-ambiguous', message: `${source} could be ${paths.join(' or ')}. Write its whole path.` };
    }
    const secret = gmMaps.flatMap((gmMap) => {
      const gmFound = gmMap.trim() === source ? null : this.search.find(gmMap.trim(), at.file);
      return gmFound && 'file' in gmFound ? [gmFound.file] : [];
    });
    if (found.match === 'none' || (found.match !== 'exact' && secret.includes(found.file))) {
      const near = this.search.nearest(source, secret);
      const fix = near ? `Did you mean ${near.path}?` : 'Add it to the folder, or correct the path.';
      const noun = CLIP_NAME.test(source) ? 'file' : 'picture';
      const slip = near && { typed: source, meant: near.path.replaceAll(' ', '%20') };
      return {
        code: 'image-missing',
        message: `The ${noun} ${source} is not in the folder. ${fix}`,
        ...(slip && { slip }),
      };
    }
    if (found.match === 'extension') {
      const message = `There is no ${source}, so ${found.file.path} was used. Write that path to be sure of it.`;
      this.report({ code: 'image-other-extension', message }, at);
    }
    return found.file;
  }

  private async examineOnce(file: SourceFile): Promise<Picture | PictureFault> {
    const result =
      this.examined.get(file.path) ??
      (await this.examine(file).catch((): PictureFault => ({
        code: 'image-unreadable',
        message: `${file.path} could not be read. Check that it opens, then build again.`,
      })));
    this.examined.set(file.path, result);
    return result;
  }

  private async examine(file: SourceFile): Promise<Picture | PictureFault> {
    if (file.size > PROJECT_LIMITS.pictureBytes) {
      const formats = CLIP_NAME.test(file.path) ? 'MP3 or MP4' : 'JPEG or WebP';
      const message = `${file.path} is over ${megabytes(PROJECT_LIMITS.pictureBytes)}. Save a smaller copy as ${formats}.`;
      return { code: 'image-too-large', message };
    }
    if (UNIVERSAL_VTT.test(file.path)) {
      const picture = await (await import('./uvtt-picture')).asPicture(file, this.project.files);
      return typeof picture === 'string' ? { code: 'import-damaged', message: picture } : picture;
    }
    const bytes = await file.read();
    const kind = identify(bytes);
    if ('unusable' in kind && CLIP_NAME.test(file.path)) {
      const message = `${file.path} is damaged, or is not a sound or a video. Save it as MP3 or MP4.`;
      return { code: 'image-format', message };
    }
    if ('unusable' in kind) {
      const cause = kind.unusable
        ? `is a ${kind.unusable} file, which browsers don't show`
        : 'is damaged, or is not a picture';
      return { code: 'image-format', message: `${file.path} ${cause}. Save it as PNG or JPEG.` };
    }
    const sized = kind.type === 'image/svg+xml' && !kind.width && (await import('./svg-size')).withSize(bytes);
    if (sized) {
      const media = { id: file.path, ...kind, ...identify(sized) };
      return { media, file: { path: file.path, size: sized.length, read: () => Promise.resolve(sized) } };
    }
    const print = fingerprint(bytes, FINGERPRINT_SAMPLES);
    const alike = this.byFingerprint.get(print) ?? [];
    for (const other of alike) {
      if ((await other.file.read()).every((byte, i) => byte === bytes[i])) return other;
    }
    const picture = { media: { id: file.path, ...kind }, file };
    this.byFingerprint.set(print, [...alike, picture]);
    return picture;
  }
}

function inlineFile(address: string): SourceFile | PictureFault {
  const bytes = dataBytes(address);
  if (!bytes) return { code: 'image-format', message: 'This data: address is damaged. Paste the picture again.' };
  const read = () => Promise.resolve(dataBytes(address) ?? new Uint8Array());
  return { path: `inline-picture-${fingerprint(bytes)}`, size: bytes.length, read };
}
