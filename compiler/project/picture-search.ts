import { CLIP_NAME } from '../../runtime/contract/clips';
import { slipsBetween } from '../core/names';
import { fileName, folderOf, tidyPath, withoutExtension } from './paths';
import type { SourceFile } from './project';

/** How far the search had to stray from what was written. */
type Match = 'exact' | 'spelling' | 'name' | 'extension';

export type Search =
  | { match: Match; file: SourceFile }
  | { match: 'outside' }
  | { match: 'several'; files: SourceFile[] }
  | { match: 'none' };

const PICTURE = /\.(a?png|jpe?g|jfif|gif|webp|avif|svg|bmp|ico|tiff?|hei[cf])$/i;
/** What a picture is drawn or printed in. A copy that a browser can show often lies beside it. */
const ARTWORK = /\.(?:pdf|eps|psd|xcf|ai|kra)$/i;
/** `C:/maps`, `file:///maps`, `~/maps` */
const ELSEWHERE_ON_DISK = /^(?:[a-z]:\/|file:|~\/)/i;
/** `{{site.baseurl}}/`, which a site generator fills with the top of the folder. */
const SITE_ROOT = /^\{\{[^{}]*\}\}\/?/;

/** `[[map.png]]` or `![[map.png|300]]`, as Obsidian writes a picture in a setting. */
const WIKILINK = /^!?\[\[([^[\]|]+)(?:\|[^[\]]*)?\]\]$/;

const fold = (path: string) => path.normalize('NFC').toLowerCase();
const stem = (path: string) => (PICTURE.test(path) || ARTWORK.test(path) ? withoutExtension(path) : path);

function unescape(source: string): string {
  return source.replace(/(?:%[\da-f]{2})+/gi, (escaped) => {
    try {
      return decodeURIComponent(escaped);
    } catch {
      return escaped;
    }
  });
}

/** The ways to read an address, most literal first; the last drops `?raw=true` or `#center`. */
function spellings(written: string): string[] {
  const source = WIKILINK.exec(written)?.[1]?.trim() ?? written;
  const plain = [source, unescape(source), unescape(source.replace(/[?#].*$/, ''))];
  return [...new Set(plain.map((path) => path.replaceAll('\\', '/').replace(SITE_ROOT, '/')))];
}

/** Finds the file that an author meant by a path. */
export class PictureSearch {
  private readonly byPath = new Map<string, SourceFile>();
  private readonly byStem = new Map<string, SourceFile[]>();

  constructor(files: SourceFile[]) {
    for (const file of files) {
      this.byPath.set(file.path, file);
      const key = stem(fold(fileName(file.path)));
      const namesakes = this.byStem.get(key);
      if (namesakes) namesakes.push(file);
      else this.byStem.set(key, [file]);
    }
  }

  find(source: string, from: string): Search {
    const exact = this.byPath.get(tidyPath(folderOf(from) + source) ?? '');
    if (exact && ARTWORK.test(exact.path)) {
      const copy = this.byStem
        .get(stem(fold(fileName(exact.path))))
        ?.find(({ path }) => PICTURE.test(path) && stem(path) === stem(exact.path));
      if (copy) return { match: 'extension', file: copy };
    }
    if (exact) return { match: 'exact', file: exact };
    const written = spellings(source);
    const paths = written.map((path) => tidyPath(path.startsWith('/') ? path : folderOf(from) + path));
    if (paths.includes(null) || written.some((path) => ELSEWHERE_ON_DISK.test(path))) return { match: 'outside' };

    const found = (match: Match, test: (candidate: string, wanted: string) => boolean): Search | undefined => {
      for (const path of paths) {
        const wanted = fold(path ?? '');
        const files = (this.byStem.get(stem(fileName(wanted))) ?? []).filter((file) => test(fold(file.path), wanted));
        const file = files.length === 1 ? files[0] : files.find((other) => other.path === path);
        if (file) return { match, file };
        if (files.length > 1) return { match: 'several', files };
      }
      return undefined;
    };
    return (
      found('spelling', (candidate, wanted) => candidate === wanted) ??
      found('name', (candidate, wanted) => candidate.endsWith(`/${wanted}`)) ??
      found('name', (candidate, wanted) => fileName(candidate) === fileName(wanted)) ??
      found('extension', (candidate, wanted) => PICTURE.test(candidate) && stem(candidate) === stem(wanted)) ??
      found('extension', (candidate) => PICTURE.test(candidate)) ?? { match: 'none' }
    );
  }

  /** The picture whose name is a slip of the keys away, if there is one. */
  nearest(source: string, except: SourceFile[]): SourceFile | undefined {
    const wanted = stem(fold(fileName(spellings(source).at(-1) ?? '')));
    const kind = CLIP_NAME.test(wanted) ? CLIP_NAME : PICTURE;
    let best: SourceFile | undefined;
    let least = Math.min(3, Math.floor(wanted.length / 2)) + 1;
    for (const [name, files] of this.byStem) {
      if (Math.abs(name.length - wanted.length) >= least) continue;
      const file = files.find((other) => !except.includes(other) && kind.test(other.path));
      const slips = slipsBetween(name, wanted);
      if (file && slips < least) [best, least] = [file, slips];
    }
    return best;
  }
}
