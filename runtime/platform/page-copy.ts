import type { Adventure } from '../contract/adventure';
import { CHUNK_BYTES, GAME_ELEMENT, mediaChunk, mediaEnd, PAGE_END, pageStart, type Shell } from '../contract/page';
import { encode, pageMedia } from './media';

/** What this file came with. It is read before anything is drawn, so nothing of the live page can get into a copy. */
const arrived = {
  script: document.currentScript?.textContent ?? '',
  // A browser extension's style sheets have attributes, and ours have none.
  styles: [...document.head.querySelectorAll('style')].flatMap((style) =>
    style.hasAttributes() ? [] : style.textContent,
  ),
  policy: document.querySelector<HTMLMetaElement>('meta[http-equiv]')?.content ?? '',
};

/** The policy names the script's hash, and then each style sheet's. */
function shell(): Shell {
  const [script = '', ...styles] = [...arrived.policy.matchAll(/'sha256-([^']+)'/g)].map(([, hash = '']) => hash);
  return {
    script: { text: arrived.script, hash: script },
    styles: styles.map((hash, i) => ({ text: arrived.styles[i] ?? '', hash })),
  };
}

/** The session file that a saved page carries. */
export function carriedGame(): string | null {
  const element = document.getElementById(GAME_ELEMENT);
  return element && (JSON.parse(element.textContent) as string);
}

/** This page again, as the compiler would write it, with a session file inside. */
export async function pageWith(adventure: Adventure, game: string): Promise<Blob> {
  const media = pageMedia(adventure.media);
  const parts: BlobPart[] = [pageStart(adventure, shell(), game)];
  for (const [index, { id }] of adventure.media.entries()) {
    const bytes = await (await media.blob(id))?.arrayBuffer();
    if (!bytes) continue;
    const chunks: string[] = [];
    for (let start = 0; start < bytes.byteLength; start += CHUNK_BYTES)
      chunks.push(mediaChunk(index, encode(bytes.slice(start, start + CHUNK_BYTES))));
    parts.push(new Blob([...chunks, mediaEnd(index)]));
  }
  return new Blob([...parts, PAGE_END], { type: 'text/html' });
}
