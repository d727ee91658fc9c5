export const oneLine = (words: string) => words.replace(/[\s\p{Cc}]+/gu, ' ').trim();

const MARK = /[\\*_[\]<>#|~&{}=%^$]/g;
/** `[[`, `%%`, `==`, `{{`, `^` and `\` mean something to Obsidian or Homebrewery even when escaped, but not as code. */
const DIALECT_MARKS = /((?:\[\[|\]\]|%%|==|\{\{|\}\}|[\\^])+)/;
/** `- `, `+ `, `3. ` or `:::` at the start of a line */
const BLOCK_START = /^(\d*)([-+:]|(?<=\d)[.)])/;

/** Markdown that shows the words as they are. */
export const asText = (words: string) =>
  oneLine(words)
    .split(DIALECT_MARKS)
    .map((piece, i) => (i % 2 ? `\`${piece}\`` : piece.replace(MARK, '\\$&').replaceAll('`', '&#96;')))
    .join('')
    .replace(BLOCK_START, '$1\\$2');

export const paragraphs = (words: string) => words.split('\n').map(asText).filter(Boolean);
