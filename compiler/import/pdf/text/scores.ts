// A creature's six scores are one table, however they are set: too tightly to look like one, in columns, or with saves.
import type { Block } from './block';
import { runsOf, textOf, type Piece } from './page';

/** `STR` or `Str`, in any language. */
const ABILITY = String.raw`\p{Lu}\p{L}{1,2}`;
const BONUS = String.raw`[-+−–] ?\d{1,2}`;
/** `14 (+2)`, `14` or `+2` */
const SCORE = String.raw`[-+−–]?\d{1,2}(?: ?\([-+−–]? ?\d{1,2}\))?`;
/** `14 +2 +5`: a score, its modifier and its save. */
const WITH_SAVE = String.raw`(\d{1,2}) (${BONUS}) (${BONUS})`;
/** The headers over those, which may be repeated before any score. */
const HEADERS = String.raw`(?:(?:(?:Ability|Score|MOD|Mod|mod|SAVE|Save|save) )*)`;

const whole = (pattern: string) => new RegExp(`(?<=^| )(?:${pattern})(?= |$)`, 'u');
const every = (pattern: string, text: string) => [...text.matchAll(new RegExp(pattern, 'gu'))];
const six = (pattern: string) => `${pattern}(?: ${pattern}){5}`;

interface Form {
  pattern: RegExp;
  /** Each ability and its value. */
  read: (text: string) => string[][];
  /** Set so, they might be one line of a shorter stat block, which is best left as it is. */
  needsLines?: true;
}

const FORMS: Form[] = [
  {
    pattern: whole(`${six(ABILITY)} ${six(SCORE)}`),
    read: (text) => every(ABILITY, text).map(([name], i) => [name, every(SCORE, text)[i]?.[0] ?? '']),
  },
  {
    pattern: whole(six(`${HEADERS}${ABILITY} ${WITH_SAVE}`)),
    read: (text) =>
      every(`(${ABILITY}) ${WITH_SAVE}`, text).map(([, name = '', score, modifier, save]) => [
        name,
        `${score} (${modifier}) ${save}`,
      ]),
  },
  {
    pattern: whole(six(String.raw`${ABILITY} \d{1,2} ?\([-+−–]? ?\d{1,2}\)`)),
    read: (text) => every(`(${ABILITY}) (${SCORE})`, text).map(([, name = '', score = '']) => [name, score]),
    needsLines: true,
  },
];

/** Scores are looked for among blocks of no more words than this. */
const MOST_PIECES = 60;

/** A block's words. Each cell's first is set apart from the last cell. */
function piecesOf(block: Block): Piece[] {
  const cells = block.kind === 'table' ? block.rows.flat() : block.kind === 'words' ? [block.pieces] : [];
  return cells.flatMap((cell) => cell.map((piece, i) => (i === 0 ? { ...piece, spaced: true } : piece)));
}

const sizeOf = (block: Block) =>
  block.kind === 'table' ? block.rows.flat(2).length : block.kind === 'words' ? block.pieces.length : Infinity;

/** How many pieces make up this much of their text. */
function countOf(pieces: readonly Piece[], length: number): number {
  let count = 0;
  for (let passed = -1; passed < length && count < pieces.length; count++)
    passed += (pieces[count]?.text.length ?? 0) + Number(pieces[count]?.spaced);
  return count;
}

/** What is left of a block whose other words were scores. A table's rows become lines. */
function remainsOf(block: Block, pieces: Piece[]): Block[] {
  const { page, panel } = block;
  if (block.kind !== 'table') return pieces.length > 0 && block.kind === 'words' ? [{ ...block, pieces }] : [];
  const rows = runsOf(pieces, (last, next) => next.left > last.left && Math.abs(next.baseline - last.baseline) < 4);
  return rows.map((row) => ({ kind: 'words', pieces: row, lines: [], page, panel }));
}

const ONLY_SCORES = whole(six(SCORE));
const isRoster = (block: Block) =>
  block.kind === 'table' &&
  block.rows.filter((row) => ONLY_SCORES.test(row.map((pieces) => textOf({ pieces })).join(' '))).length > 1;

function tabulate(blocks: Block[]): Block[] {
  const owned = blocks.flatMap((block) => piecesOf(block).map((piece) => ({ block, piece })));
  const pieces = owned.map(({ piece }) => piece);
  const text = textOf({ pieces });
  for (const { pattern, read, needsLines } of FORMS) {
    const match = pattern.exec(text);
    if (!match) continue;
    const from = countOf(pieces, match.index - 1);
    const to = countOf(pieces, match.index + match[0].length);
    const first = owned[from];
    const last = owned[to - 1];
    if (!first || !last || (needsLines && first.block === last.block && first.block.kind === 'words')) continue;
    const part = (block: Block, some: typeof owned) =>
      remainsOf(
        block,
        some.flatMap((one) => (one.block === block ? one.piece : [])),
      );
    const scores = read(match[0]);
    const type = { ...first.piece.type, weight: 400, italic: false };
    const rows = [0, 1].map((row) => scores.map((cells) => [{ ...first.piece, type, text: cells[row] ?? '' }]));
    return [
      ...tabulate([...blocks.slice(0, blocks.indexOf(first.block)), ...part(first.block, owned.slice(0, from))]),
      { kind: 'table', rows, page: first.block.page, panel: first.block.panel },
      ...tabulate([...part(last.block, owned.slice(to)), ...blocks.slice(blocks.indexOf(last.block) + 1)]),
    ];
  }
  return blocks;
}

/** A table that has several rows of scores lists several creatures. */
const mayHoldScores = (block: Block) => sizeOf(block) <= MOST_PIECES && !isRoster(block);

export const tabulateScores = (blocks: readonly Block[]): Block[] =>
  runsOf(blocks, (last, next) => mayHoldScores(last) && mayHoldScores(next)).flatMap((run) =>
    run.every(mayHoldScores) ? tabulate(run) : run,
  );
