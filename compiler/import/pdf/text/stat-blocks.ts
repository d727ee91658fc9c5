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

/** How far a creature's scores may stand below its hit points, in blocks. */
const REACH = 4;

const opensBold = (block: Block, setting: Setting) =>
  block.kind === 'words' && block.pieces.slice(0, 1).some(setting.isBold);

const opensTrait = (block: Block, setting: Setting) =>
  block.kind === 'words' && opensBold(block, setting) && Boolean(block.pieces[0]?.type.italic);

/** The rest of the stat block whose scores are at this index, and the figures and sidebars that come within it. */
function restOf(blocks: readonly Block[], scores: number, setting: Setting): { own: Block[]; asides: Block[] } {
  const looks = new Set(blocks.slice(Math.max(0, scores - 2), scores + 2).map(({ panel }) => panel?.look));
  const own = blocks.slice(scores, scores + 1);
  const asides: Block[] = [];
  const passed: Block[] = [];
  function belongs(block: Block): boolean {
    if (block.kind === 'figure' || isHeading(block) || isPart(block)) return isPart(block);
    if (block.panel && block.panel === own.at(-1)?.panel) return true;
    // After a sidebar, plain bold may open the room's own text.
    const opens = !block.panel && passed.some(({ panel }) => panel) ? opensTrait : opensBold;
    return looks.has(block.panel?.look) && opens(block, setting);
  }
  for (let i = scores + 1, block = blocks[i]; block; block = blocks[++i]) {
    if (belongs(block)) {
      own.push(block);
      asides.push(...passed.splice(0));
    } else if (givesHitPoints(block)) break;
    else if (
      block.kind === 'figure' ||
      isCaptionOf(blocks[i - 1], block) ||
      (block.panel && !looks.has(block.panel.look))
    )
      passed.push(block);
    else break;
  }
  return { own, asides };
}

/**
 * A stat block may be drawn as several boxes, and may run over a column or page. Makes each one whole: none of its
 * boxes is a note, and what came within it follows it.
 */
export function joinStatBlocks(blocks: readonly Block[], setting: Setting): Block[] {
  const joined = [...blocks];
  for (const [i, block] of blocks.entries()) {
    const isScores = block.kind === 'table' && block.rows.length === 2 && block.rows[0]?.length === 6;
    if (!isScores || !blocks.slice(Math.max(0, i - REACH), i).some(givesHitPoints)) continue;
    const { own, asides } = restOf(blocks, i, setting);
    for (const one of own) one.role = 'plain';
    joined.splice(i, own.length + asides.length, ...own, ...asides);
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
