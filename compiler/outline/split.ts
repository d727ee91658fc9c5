import type { RootContent } from 'mdast';
import { foldName, Ids, slug } from '../names';
import { lineOf, type Line, type Source } from '../parse/source';
import { AreaIds } from './area-ids';
import { areaEnd, sectionDepth } from './bounds';
import type { EntryDraft, SectionDraft } from './draft';
import { headingRest } from './heading';
import type { Plan } from './plan';
import { folderName, noteName } from './styles/notes';
import { NO_HEADING, rejoin, type Block, type Text } from './text';
import { HOLDS_AREAS } from './words';

/** An entry that is being filled. It takes the blocks before `end`, and the headings deeper than `depth`. */
interface Open {
  entry: EntryDraft;
  pieces: Pick<Block, 'node' | 'whole'>[];
  end: number;
  depth: number;
  /** The area that it interrupts, which goes on afterwards. */
  within?: Open;
}

/** Splits the text into areas and sections. Every node lands in exactly one. */
export function split(text: Text, plan: Plan, folds: Set<Block>, title: string, source: Source) {
  const areas = new Map(
    plan.areas.map((area, i) => [area.block, { area, end: areaEnd(area, plan.areas[i + 1], plan, text) }]),
  );
  const gathering = new Set(plan.areas.filter(({ end }) => !plan.isOwnForm || end).map(({ block }) => block.parent));
  const [areaIds, sectionIds, listed] = [new AreaIds(source), new Ids(), sectionDepth(plan, text)];
  const [all, opened]: [Open[], Map<Block, EntryDraft>] = [[], new Map()];
  const isFolded = (block?: Block): boolean =>
    !!block && (folds.has(block) || (block.parent?.index !== 0 && isFolded(block.parent)));
  let under: SectionDraft | null = null;

  const open = (entry: EntryDraft, nodes: RootContent[], bounds: Omit<Open, 'entry' | 'pieces'>): Open => {
    all.push({ entry, pieces: nodes.map((node) => ({ node, whole: node })), ...bounds });
    return all.at(-1) as Open;
  };
  const section = (name: string, line: Line, hasHeading = true): SectionDraft => {
    const id = sectionIds.take(`§${hasHeading ? slug(name) || 'section' : ''}`);
    return { kind: 'section', id, name, line, nodes: [], hasHeading };
  };
  const level = (name: string, block: Block, nodes: RootContent[] = []) => {
    under = section(name, lineOf(block.node));
    // Every level may call its list "Rooms".
    areaIds.enter(HOLDS_AREAS.test(name) ? (block.parent?.name ?? name) : name);
    return open(under, nodes, { end: Infinity, depth: Math.max(listed, block.depth % NO_HEADING) });
  };

  /** A note that is one area stands under its folder, if areas are in several. Any other is named after its file. */
  const hasFolders = new Set(plan.areas.map(({ block }) => folderName(block.note))).size > 1;
  function startNote(block: Block): Open | undefined {
    const isOneArea = areas.has(block) && text.until(block, (next) => areas.has(next)) === text.until(block);
    if (!isOneArea) return areas.has(block) || !block.name ? level(noteName(block.note), block) : undefined;
    const folder = hasFolders ? folderName(block.note) : '';
    if (folder && under?.name !== folder) level(folder, block);
    else if (!folder && under && source.noteAt(under.line) !== source.notes[0]) {
      under = null;
      areaIds.enter(undefined);
    }
    return undefined;
  }

  let current: Open | undefined = open(section('Introduction', 1, false), [], { end: Infinity, depth: listed });
  for (const block of text.blocks) {
    while (current && current.end <= block.index) current = current.within;
    if (block.opensNote && block.note !== source.notes[0]) current = startNote(block);
    const [found, line] = [areas.get(block), lineOf(block.node)];
    const area: Open | undefined = current?.entry.kind === 'area' ? current : undefined;
    const isInText = current !== undefined && block.depth > current.depth;
    // "Rooms" under "Level 2" would take the level's place in the list.
    const gathers = gathering.has(block) && !area && !(under && HOLDS_AREAS.test(block.name));
    if (found) {
      const { key, name, rest } = found.area;
      const entry: EntryDraft = { kind: 'area', ...areaIds.take(found.area, line), key, name, line, under, nodes: [] };
      current = open(entry, rest, { end: found.end, depth: 0, within: area });
    } else if (current && block.depth < NO_HEADING && !block.name && !area) {
      for (const node of headingRest(block.node)) current.pieces.push({ node, whole: node });
    } else if (current && isInText && !gathers && !folds.has(block)) current.pieces.push(block);
    else if (current && all.length === 1 && block.depth === 1 && foldName(block.name) === foldName(title)) {
      for (const node of headingRest(block.node)) current.pieces.push({ node, whole: node });
    } else {
      const rest = block.depth < NO_HEADING ? headingRest(block.node) : [block.node];
      if (area) current = open(section(block.name, line), rest, { end: block.end, depth: 0, within: area });
      else current = level(block.name || 'Untitled', block, rest);
      if (isFolded(block)) current.entry.folded = true;
    }
    if (current.entry.line === line) opened.set(block, current.entry);
  }
  for (const { entry, pieces } of all) entry.nodes = rejoin(pieces);
  return { drafts: all.map(({ entry }) => entry), opened };
}
