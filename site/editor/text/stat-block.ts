const LABEL = String.raw`\p{Lu}{2,5}|hp|ac|hd|Armou?r(?: Class)?|Hit (?:Points|Dice)|Speed|Move|Morale|Att(?:acks?)?|Damage|Saves?`;
/** `AC 12` or `Morale 7` */
const LABEL_FIRST = new RegExp(String.raw`^(${LABEL})(?:\s+|(?=\d))(.+)$`, 'u');
/** `10 HP` or `1 Armor` */
const LABEL_LAST = new RegExp(String.raw`^(\d[\dd+-]*)\s+(${LABEL})$`, 'u');
/** A comma or a semicolon outside brackets, or the space before a label in `HD 1 AC 6`. */
const BETWEEN = new RegExp(String.raw`(?:[,;|]\s+|(?<=[\d)\]])\s+(?=(?:${LABEL}):? ?[+-]?\d))(?![^()[\]]*[)\]])`, 'u');
/** Where a name ends: at a stop, a dash, a bracket that holds stats, or the first stat. */
const AFTER_NAME = new RegExp(String.raw`[:.,]\s+|\s+[–—-]\s+|\s+(?=\(?(?:(?:${LABEL}):? ?\d|\d+ (?:${LABEL})))`, 'u');

function asField(piece: string): string | null {
  if (/^[\p{L} ]{1,24}:\s*\S/u.test(piece)) return piece;
  const [, label, value] = LABEL_FIRST.exec(piece) ?? [];
  if (label) return `${label}: ${value}`;
  return LABEL_LAST.test(piece) ? piece.replace(LABEL_LAST, '$2: $1') : null;
}

function rowsOf(line: string): string[] {
  const pieces = line.replace(/^\((.*)\)\.?$/, '$1').split(BETWEEN);
  if (!asField(pieces[0] ?? '')) return [`- ${line}`];
  const rows: string[] = [];
  for (const piece of pieces) {
    const field = asField(piece);
    // After a bare number, as in `12 STR, bite (d10)`, words are a line of their own.
    if (field) rows.push(field);
    else if (/: \d+$/.test(rows.at(-1) ?? '')) rows.push(`- ${piece}`);
    else rows.push(`${rows.pop() ?? ''}, ${piece}`);
  }
  return rows;
}

/** Stats as a book prints them, as a `statblock` fence. Every word is kept. */
export function asStatBlock(text: string): string {
  const [first = '', ...rest] = text
    .split('\n')
    .map((line) => line.replace(/^\s*(?:[>#]+|[-*+] )|\*+/g, '').trim())
    .filter(Boolean);
  const isNameless =
    !/^name\s*:/i.test(first) &&
    (LABEL_FIRST.test(first) || /^\d/.test(first)) &&
    /^\S+:? ?\d|^\d+ \p{Lu}{2}/u.test(first);
  const opening = first.replace(/^name\s*:\s*/i, '');
  const cut = AFTER_NAME.exec(opening);
  const name = isNameless ? 'Name' : opening.slice(0, cut?.index).replace(/[:.]$/, '');
  const stats = isNameless ? first : cut ? opening.slice(cut.index + cut[0].length) : '';
  return ['```statblock', `name: ${name}`, ...[stats, ...rest].filter(Boolean).flatMap(rowsOf), '```'].join('\n');
}
