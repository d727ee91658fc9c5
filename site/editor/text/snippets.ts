import { snippet } from '@codemirror/autocomplete';
import type { EditorView } from '@codemirror/view';
import { blockAt, margins } from './blocks';

const fence = (word: string, ...lines: string[]) => ({ word, template: ['```' + word, ...lines, '```'].join('\n') });

/** Tab goes from one `${blank}` to the next. */
export const SNIPPETS = [
  {
    name: 'Stat block',
    ...fence('statblock', 'name: ${Name}', 'AC: ${12}', 'HP: ${6}', 'attack: ${Bite 1d6}', '- ${What it can do.}'),
  },
  {
    name: 'Roll table',
    word: 'table',
    template:
      '#### ${Title}\n\n| d4 | Result |\n| --- | --- |\n| 1 | ${First} |\n| 2 | ${Second} |\n| 3 | ${Third} |\n| 4 | ${Fourth} |',
  },
  { name: 'Perhaps table', ...fence('perhaps', 'title', '  ${Title}', '', 'output', '  ${One thing}', '  ${Another}') },
  { name: 'Clock', ...fence('clock', 'name: ${What is coming}', 'segments: ${6}', 'note: ${What fills a box.}') },
  { name: 'Pace marks', ...fence('pace', '${30}: ${Where you hope to be by then}') },
  {
    name: 'Procedure',
    ...fence(
      'procedure',
      'name: ${Each turn}',
      'each: ${turn}',
      '- ${Ask what everyone does.}',
      '- every ${3}: ${What happens then.}',
    ),
  },
  { name: 'Wandering checks', ...fence('wandering', 'chance: ${1}', 'die: ${6}', 'every: ${2}', 'table: ${}') },
  { name: 'Map block', ...fence('map', 'name: ${Name}', 'image: ${}') },
];

export type Snippet = (typeof SNIPPETS)[number];

/** In place of this range, with blank lines round it. */
export function putSnippet(view: EditorView, { template }: Snippet, from: number, to: number): void {
  const [before, after] = margins(view.state, from, to);
  // Numbered, or a blank such as `${6}` would be taken for the sixth, and left empty.
  let count = 0;
  const numbered = template.replaceAll('${', (opening) => `${opening}${++count}:`);
  snippet(`${before}${numbered}\${}${after}`)(view, null, from, to);
  view.focus();
}

/** Under the line or the block that the cursor is in. */
export function insertSnippet(view: EditorView, chosen: Snippet): void {
  const { head } = view.state.selection.main;
  const end = blockAt(view.state, head)?.to ?? view.state.doc.lineAt(head).to;
  putSnippet(view, chosen, end, end);
}
