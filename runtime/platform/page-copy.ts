import type { PageAdventure } from '../contract/outline/schema';
import { GAME_ELEMENT, mediaChunk, mediaEnd, PAGE_END, pageStart, sourceChunk, type Shell } from '../contract/page';
import { arrived, chunksOf } from './media';

let shell: Shell;

/** Call it as the script starts, so that nothing of the live page can get into a copy. */
export function rememberShell(given?: Shell): void {
  // A browser extension's style sheets have attributes, and ours have none.
  const sheets = [...document.head.querySelectorAll('style')].filter((style) => !style.hasAttributes());
  // The policy names the script's hash, and then each style sheet's.
  const policy = document.querySelector<HTMLMetaElement>('meta[http-equiv]')?.content ?? '';
  const [script = '', ...styles] = [...policy.matchAll(/'sha256-([^']+)'/g)].map(([, hash = '']) => hash);
  shell = given ?? {
    script: { text: document.currentScript?.textContent ?? '', hash: script },
    styles: styles.map((hash, i) => ({ text: sheets[i]?.textContent ?? '', hash })),
  };
}

/** The session file that a saved page carries. */
export function carriedGame(): string | null {
  const element = document.getElementById(GAME_ELEMENT);
  return element && (JSON.parse(element.textContent) as string);
}

/** This page again, as the compiler would write it, with a session file inside. */
export async function pageWith(adventure: PageAdventure, game: string): Promise<Blob> {
  const parts: BlobPart[] = [pageStart(adventure, shell, game)];
  for (const index of adventure.media.keys()) {
    if (await arrived(index))
      parts.push(new Blob([...chunksOf(index).map((chunk) => mediaChunk(index, chunk)), mediaEnd(index)]));
  }
  if (document.readyState === 'loading') await new Promise((done) => addEventListener('DOMContentLoaded', done));
  for (const chunk of document.querySelectorAll('script[data-source]')) parts.push(sourceChunk(chunk.textContent));
  return new Blob([...parts, PAGE_END], { type: 'text/html' });
}
