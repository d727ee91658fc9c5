// Imports a PDF with the real command, and compares the result with its manuscript.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { castellan, makeFolder } from '../support/command.js';

export function importPdf(path, options) {
  const folder = makeFolder();
  const { status, stderr } = castellan(['import', path, '-o', folder], options);
  if (status !== 0) throw new Error(`castellan import failed: ${stderr}`);
  const note = readdirSync(folder).find((name) => name.endsWith('.md'));
  return { folder, stderr, markdown: readFileSync(join(folder, note), 'utf8') };
}

const LINES = {
  title: ({ text }) => `title: "${text}"`,
  section: ({ text }) => `## ${text}`,
  area: ({ text }) => `### ${text}`,
  paragraph: ({ text }) => text,
  box: ({ text }) => `> ${text}`,
  list: ({ items }) => items.map((item) => `- ${item}`),
  table: ({ rows }) => rows.map((row) => `| ${row.join(' | ')} |`),
};

/** The wanted items that are not in the longest sequence that both have. */
function missing(wanted, found) {
  const lengths = [new Uint16Array(found.length + 1)];
  for (const [i, item] of wanted.entries()) {
    const row = (lengths[i + 1] = new Uint16Array(found.length + 1));
    for (const [j, other] of found.entries())
      row[j + 1] = item === other ? lengths[i][j] + 1 : Math.max(row[j], lengths[i][j + 1]);
  }
  const lost = [];
  for (let [i, j] = [wanted.length, found.length]; i > 0;) {
    if (j > 0 && wanted[i - 1] === found[j - 1]) [i, j] = [i - 1, j - 1];
    else if (j > 0 && lengths[i][j - 1] >= lengths[i - 1][j]) j--;
    else lost.unshift(wanted[--i]);
  }
  return lost;
}

/** Words count if they are in order. A paragraph counts only if it is in order and exact, with its marks and its kind. */
export function score(blocks, markdown) {
  const wanted = blocks.flatMap((block) => LINES[block.kind](block));
  const words = (text) => text.match(/[\p{L}\d][\p{L}\d-]*/gu) ?? [];
  const [all, lost] = [words(wanted.join(' ')), missing(wanted, markdown.split('\n'))];
  return {
    words: 1 - missing(all, words(markdown)).length / all.length,
    paragraphs: 1 - lost.length / wanted.length,
    lost,
  };
}
