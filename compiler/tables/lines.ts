import type { ElementNode, Prose } from '../../runtime/contract/prose';
import { isTag, UNHEADED, wordsOf, type RowDraft, type TableReader } from './candidate';
import { readOpening } from './span';

function linesOf(prose: Prose): Prose[] {
  const lines: Prose[] = [[]];
  for (const node of prose) {
    const parts = typeof node === 'string' ? node.split('\n') : isTag(node, 'br') ? ['', ''] : [node];
    for (const [i, part] of parts.entries()) {
      if (i > 0) lines.push([]);
      if (part !== '') lines.at(-1)?.push(part);
    }
  }
  return lines.filter((line) => line.length > 0);
}

/** One paragraph with a row to a line, perhaps under a line that introduces them. */
export const readLines: TableReader = (siblings, index) => {
  const first = siblings[index];
  if (!isTag(first, 'p')) return null;
  const lead: Prose = [];
  const spans: ElementNode[] = [];
  const rows: RowDraft[] = [];
  let regrouped: Prose | undefined;
  const lineBreak: ElementNode = { type: 'element', tag: 'br', children: [] };
  const regroup = () =>
    (regrouped ??= [...lead, ...spans.flatMap((span, i) => (i > 0 || lead.length ? [lineBreak, span] : [span]))]);

  for (const line of linesOf(first.children)) {
    const opening = readOpening(line);
    if (opening) {
      const span: ElementNode = { type: 'element', tag: 'span', children: line };
      const elements = () => {
        first.children = regroup();
        return [[span]];
      };
      spans.push(span);
      rows.push({ ...opening.span, cells: [[...opening.rest]], elements });
    } else for (const prose of [spans.at(-1)?.children ?? lead, rows.at(-1)?.cells[0]]) prose?.push('\n', ...line);
  }
  return rows.length > 1 ? { taken: 1, candidates: [{ ...UNHEADED, first, rows, caption: wordsOf(lead) }] } : null;
};
