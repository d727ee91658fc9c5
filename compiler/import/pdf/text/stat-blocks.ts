import { PART } from '../../../features/monsters/stats/stacked';
import { kindOf } from '../../../outline/stat-labels';
import { opensWithStat, splitStats } from '../../../outline/stat-line';
import { isCaptionOf, isHeading, type Block } from './block';
import type { Setting } from './breaks';
import { textOf, type Piece } from './page';

/** `Actions`, or another heading inside a stat block. */
const isPart = (block?: Block) => block?.kind === 'words' && PART.test(textOf(block));

const givesHitPoints = (block: Block) =>
  block.kind === 'words' && splitStats(textOf(block)).some(({ label }) => kindOf(label) === 'hit points');

/** How far a creature's name and its scores may stand from its hit points, in blocks. */
const REACH = 4;

const opensBold = (block: Block, setting: Setting) =>
  block.kind === 'words' && block.pieces.slice(0, 1).some(setting.isBold);

/** The index of the last block of the stat block whose scores are at `scores`. Figures may come within it. */
function endOf(blocks: readonly Block[], scores: number, setting: Setting): number {
  const looks = new Set(blocks.slice(Math.max(0, scores - REACH), scores + 2).map(({ panel }) => panel?.look));
  let end = scores;
  for (let i = scores + 1, block = blocks[i]; block; block = blocks[++i]) {
    if (block.kind === 'figure') continue;
    const isInBox = block.panel ? block.panel === blocks[end]?.panel : false;
    if (
      isPart(block) ||
      (!isHeading(block) && (isInBox || (opensBold(block, setting) && looks.has(block.panel?.look))))
    )
      end = i;
    else if (!isCaptionOf(blocks[i - 1], block)) break;
  }
  return end;
}

/**
 * A stat block may be drawn as several boxes, and may run over a column or page, past a figure. Makes each one whole:
 * none of its boxes is a note, and the figures follow it.
 */
export function joinStatBlocks(blocks: readonly Block[], setting: Setting): Block[] {
  const joined = [...blocks];
  for (const [i, block] of blocks.entries()) {
    const isScores = block.kind === 'table' && block.rows.length === 2 && block.rows[0]?.length === 6;
    if (!isScores || !blocks.slice(Math.max(0, i - REACH), i).some(givesHitPoints)) continue;
    const rest = blocks.slice(i, endOf(blocks, i, setting) + 1);
    const isAside = (one: Block, at: number) =>
      one.kind === 'figure' || (isCaptionOf(rest[at - 1], one) && !isPart(one) && !opensBold(one, setting));
    const own = rest.filter((one, at) => !isAside(one, at));
    for (const one of own) one.role = 'plain';
    joined.splice(i, rest.length, ...own, ...rest.filter(isAside));
  }
  return joined;
}

const isRank = (pieces: Piece[] = []) => /\d/.test(textOf({ pieces })) && opensWithStat(textOf({ pieces }));

/**
 * A stat block's title bar has the creature's level and worth at the far end of its two lines. They look like a table,
 * or like a second column, but are read across: `Bog Cutter Level 2 Skirmisher`.
 */
export function joinTitleBars(blocks: readonly Block[]): Block[] {
  const taken = new Set<Block>();
  return blocks.flatMap((block, i): Block[] => {
    if (taken.has(block)) return [];
    if (block.kind === 'table') {
      const [top = [], second = []] = block.rows;
      const isBar = [top, second].every((row) => row.length === 2 && !isRank(row[0]) && isRank(row[1]));
      const { page, panel } = block;
      return isBar && top[0]?.length
        ? block.rows.map((row) => ({ kind: 'words', pieces: row.flat(), lines: [], page, panel }))
        : [block];
    }
    const baseline = block.kind === 'words' && block.lines.length === 1 ? block.lines[0]?.baseline : undefined;
    const rank = blocks[i + 2];
    if (block.kind !== 'words' || !baseline || rank?.kind !== 'words' || !block.panel || rank.panel !== block.panel)
      return [block];
    if (
      rank.lines.length > 1 ||
      Math.abs((rank.lines[0]?.baseline ?? 0) - baseline) > 2 ||
      isRank(block.pieces) ||
      !isRank(rank.pieces)
    )
      return [block];
    taken.add(rank);
    return [{ ...block, pieces: [...block.pieces, ...rank.pieces] }];
  });
}
