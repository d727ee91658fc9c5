import type { Adventure } from '../../runtime/contract/adventure';
import { toBase64 } from '../../runtime/contract/base64';
import { withOutline } from '../../runtime/contract/outline/make-outline';
import {
  CHUNK_BYTES,
  mediaChunk,
  mediaEnd,
  PAGE_END,
  pageStart,
  sourceChunk,
  type Shell,
} from '../../runtime/contract/page';
import type { PageSource, SourceFile } from '../project/project';
import { carrySource } from './carried-source';

export async function shellFor(adventure: Adventure): Promise<Shell> {
  const { script, style, extraFaces } = await import('#shell');
  const text = JSON.stringify(adventure);
  const holds = (pattern?: string) => pattern !== undefined && new RegExp(pattern).test(text);
  const isNeeded = extraFaces.map(({ pattern, unless }) => holds(pattern) && !holds(unless));
  const faceStyles = isNeeded.includes(true) ? (await import('#faces')).faceStyles : [];
  return { script, styles: [style, ...faceStyles.filter((_, i) => isNeeded[i])] };
}

function* chunksOf(bytes: Uint8Array): Generator<string> {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES)
    yield toBase64(bytes.subarray(start, start + CHUNK_BYTES));
}

/**
 * The page, piece by piece, to be written out as UTF-8. Only one picture is in memory at a time,
 * and the same adventure always gives the same text. `media` holds the files of `adventure.media`, in order.
 */
export async function* renderPage({
  adventure,
  media,
  source,
}: {
  adventure: Adventure;
  media: SourceFile[];
  source?: PageSource | undefined;
}): AsyncGenerator<string, void, undefined> {
  yield pageStart(withOutline(adventure), await shellFor(adventure));
  for (const [index, file] of media.entries()) {
    for (const chunk of chunksOf(await file.read())) yield mediaChunk(index, chunk);
    yield mediaEnd(index);
  }
  if (source) for (const chunk of chunksOf(await carrySource(source, media))) yield sourceChunk(chunk);
  yield PAGE_END;
}
