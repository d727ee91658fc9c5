import { makeLine } from './lines';
import { mainType, textOf, type Line, type Page } from './page';
import type { Vocabulary } from './vocabulary';

/** The words after the initial are often in small capitals, which would part their line from the next. */
function lowerLeadIn({ pieces }: Line, below: Line | undefined): void {
  const type = mainType(below?.pieces ?? []);
  for (const piece of below ? pieces : []) {
    if (/\p{Ll}/u.test(piece.text) || piece.type.size > type.size * 0.9) return;
    Object.assign(piece, { text: piece.text.toLowerCase(), type });
  }
}

/** Gives a large initial back to its word, and the lines beside it their margin. */
export function mendDropCaps(page: Page, vocabulary: Vocabulary): void {
  const gone = new Set<Line>();
  for (const holder of page.lines) {
    const [cap, next] = holder.pieces;
    if (!cap || !/^[“"‘]?\p{Lu}$/u.test(cap.text) || (next && next.type.size * 1.9 > cap.type.size)) continue;
    const { size } = cap.type;
    const beside = page.lines
      .filter((line) => (line !== holder || next) && line.size * 1.9 < size && line.angle === holder.angle)
      .filter(({ baseline }) => baseline > cap.baseline - size * 0.75 && baseline < cap.baseline + size * 0.2)
      .filter(
        (line) => line === holder || (line.left > cap.right - size * 0.2 && line.left < cap.right + line.size * 1.5),
      )
      .sort((a, b) => a.baseline - b.baseline);
    if (beside.length === 0) continue;
    holder.pieces.shift();
    const [top] = beside;
    const first = top?.pieces[0];
    if (!top || !first) continue;
    lowerLeadIn(top, beside[1] ?? page.lines[page.lines.indexOf(top) + 1]);
    const rest = /^\p{L}*/u.exec(textOf(top))?.[0] ?? '';
    const standsAlone =
      /[AIOY]/.test(cap.text) && vocabulary.count(cap.text + rest) === 0 && vocabulary.count(rest) > 1;
    first.spaced = standsAlone;
    top.pieces.unshift({ ...cap, type: first.type, baseline: first.baseline });
    for (const line of beside) {
      const { page, drawn, angle } = line;
      Object.assign(line, makeLine(line.pieces, { page, drawn, angle }), { left: cap.left });
    }
    if (!next) gone.add(holder);
  }
  page.lines = page.lines.filter((line) => !gone.has(line));
}
