// The files that a page was built from, as the page carries them. An import gives them back.
import { toBase64 } from '../../runtime/contract/base64';
import { fileName, pictureBeside, UNIVERSAL_VTT } from '../project/paths';
import type { PageSource, SourceFile } from '../project/project';

export const SOURCE_FORMAT = { format: 'castellan-source', version: 1 } as const;

/** A number is the place of one of the page's media. As `media` it stands for the bytes, and in `text` for their base64. */
type CarriedFile = { path: string; media: number } | { path: string; text: (string | number)[] };

export interface CarriedSource extends Pick<PageSource, 'folder' | 'settings' | 'hasMapFixes'> {
  /** The notes come first, in reading order. */
  files: CarriedFile[];
}

const VTT_PICTURE = /(?<="image"\s{0,9}:\s{0,9}")[^"]+/;

const namesWalls = (text: string) => text.match(/walls[\s_-]file\s*:.*/gi) ?? [];

async function withoutInlinePictures(text: string, media: SourceFile[]): Promise<(string | number)[]> {
  let parts: (string | number)[] = [text];
  for (const [index, file] of text.includes(';base64,') ? media.entries() : []) {
    if (!file.path.startsWith('inline-picture-')) continue;
    const base64 = toBase64(await file.read());
    const cut = (part: string) => part.split(base64).flatMap((piece, i) => (i > 0 ? [index, piece] : piece));
    parts = parts.flatMap((part) => (typeof part === 'string' ? cut(part) : part));
  }
  return parts;
}

/** `index` is that of its picture, if the page shows it. Otherwise only its walls are of use. */
async function vttFiles(file: SourceFile, index: number, files: SourceFile[]): Promise<CarriedFile[]> {
  const { path } = file;
  const text = new TextDecoder().decode(await file.read());
  const picture = VTT_PICTURE.exec(text);
  if (picture) {
    const after = text.slice(picture.index + picture[0].length);
    return [{ path, text: [text.slice(0, picture.index), index < 0 ? '' : index, after] }];
  }
  const beside = index < 0 ? undefined : pictureBeside(path, files);
  return [{ path, text: [text] }, ...(beside ? [{ path: beside.path, media: index }] : [])];
}

/** `media` holds the page's pictures in order. Files that the page makes no use of are left out. */
export async function carrySource(source: PageSource, media: SourceFile[]): Promise<Uint8Array> {
  const { notes, files, pictures, folder, settings, hasMapFixes } = source;
  const places = new Map(media.map(({ path }, index) => [path, index]));
  const walls = notes.flatMap(({ text }) => namesWalls(text)).join('\n');
  const carried = new Map<string, CarriedFile>();
  for (const { path, text } of notes) carried.set(path, { path, text: await withoutInlinePictures(text, media) });
  for (const file of files) {
    const { path } = file;
    const index = places.get(pictures.get(path) ?? '') ?? -1;
    const mayHoldWalls = UNIVERSAL_VTT.test(path) || path.endsWith('.json');
    if (mayHoldWalls && (index >= 0 || walls.includes(fileName(path))))
      for (const one of await vttFiles(file, index, files)) carried.set(one.path, one);
    else if (index >= 0) carried.set(path, { path, media: index });
  }
  const data: CarriedSource = { folder, settings, hasMapFixes, files: [...carried.values()] };
  return new TextEncoder().encode(JSON.stringify({ ...SOURCE_FORMAT, data }));
}
