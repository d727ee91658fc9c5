import type { PageAdventure } from './outline/schema';

/** A script or style sheet, with the SHA-256 (in base64) that lets it past the page's policy. */
export interface Hashed {
  text: string;
  hash: string;
}

/** The precompiled runtime. */
export interface Shell {
  script: Hashed;
  styles: Hashed[];
}

export const ADVENTURE_ELEMENT = 'castellan-adventure';
/** In a saved page: the text of a session file. */
export const GAME_ELEMENT = 'castellan-game';
export const ROOT_ELEMENT = 'castellan';

const DOCTYPE = '<!doctype html>';

/** Bytes to a media element: 64 KB in base64. WebKit stalls on one large element. */
export const CHUNK_BYTES = 48 * 1024;

export const escapeText = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** With `<` escaped, no text of the author's can end the element. */
export const inertJson = (id: string, value: unknown) =>
  `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;

/** Whether a file that starts with this text is a built page. The adventure follows the styles, within a megabyte or two. */
export const isPageStart = (html: string) =>
  html.startsWith(DOCTYPE) && html.includes(`\n<script type="application/json" id="${ADVENTURE_ELEMENT}">`);

/** What one of a page's inert elements holds. Null if it has none, or a damaged one. */
export function jsonInPage(html: string, id: string): unknown {
  const opening = inertJson(id, 0).replace(/0<.*/, '');
  const start = html.indexOf(opening);
  if (start < 0) return null;
  try {
    return JSON.parse(html.slice(start + opening.length, html.indexOf('<', start + 1)));
  } catch {
    return null;
  }
}

/** The session file in a saved page's text, if it holds one. */
export function gameInPage(html: string): string | null {
  const game = jsonInPage(html, GAME_ELEMENT);
  return typeof game === 'string' ? game : null;
}

function policy({ script, styles }: Shell): string {
  const allow = ({ hash }: Hashed) => `'sha256-${hash}'`;
  return [
    "default-src 'none'",
    `script-src ${allow(script)}`,
    `style-src ${styles.map(allow).join(' ')}`,
    'img-src data: blob:',
    'font-src data:',
    'media-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath fill='%23d6246e' d='M2 1h3v2h1.5V1h3v2H11V1h3v5l-1 1v8h-3v-3a2 2 0 0 0-4 0v3H3V7L2 6z'/%3E%3C/svg%3E";

/** All that comes before the media, so the game can start while the pictures are still being read. */
export function pageStart(adventure: PageAdventure, shell: Shell, game?: string): string {
  return [
    DOCTYPE,
    `<html lang="${escapeText(adventure.lang)}">`,
    '<head>',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy(shell)}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="referrer" content="no-referrer">',
    `<title>${escapeText(adventure.title)}</title>`,
    `<link rel="icon" href="${ICON}">`,
    ...shell.styles.map((style) => `<style>${style.text}</style>`),
    '</head>',
    '<body>',
    `<div id="${ROOT_ELEMENT}"></div>`,
    '<noscript>This adventure needs JavaScript. Open it in a web browser, not in a file preview.</noscript>',
    inertJson(ADVENTURE_ELEMENT, adventure),
    ...(game === undefined ? [] : [inertJson(GAME_ELEMENT, game)]),
    `<script>${shell.script.text}</script>`,
    '',
  ].join('\n');
}

/** One piece of `adventure.media[index]`: at most `CHUNK_BYTES`, in base64. */
export const mediaChunk = (index: number, base64: string) =>
  `<script type="text/plain" data-media="${index}">${base64}</script>\n`;

/** Follows the last piece, to say that the file is all there. */
export const mediaEnd = (index: number) => `<meta data-media-end="${index}">\n`;

/** One piece of the files that the page was built from. They come last, and the page never reads them. */
export const sourceChunk = (base64: string) => `<script type="text/plain" data-source>${base64}</script>\n`;

export const PAGE_END = '</body>\n</html>\n';
