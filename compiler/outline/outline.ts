import type { RootContent } from 'mdast';
import { foldName, Ids, slug } from '../names';
import type { ParsedNote } from '../parse/notes';
import type { Settings } from '../parse/settings';
import { lineOf, type Line, type Source } from '../parse/source';
import { chooseAreas } from './choose';
import type { Guesses } from './guesses';
import { headingPictures, headingText } from './heading';
import type { Candidate } from './style';

interface Draft {
  id: string;
  name: string;
  line: Line;
  folded?: true;
  nodes: RootContent[];
}

export interface SectionDraft extends Draft {
  kind: 'section';
  /** False for the text before the first heading, which is left out when there is none. */
  hasHeading: boolean;
}

export interface AreaDraft extends Draft {
  kind: 'area';
  key: string;
  /** The id, with the key as written. */
  label: string;
  under: SectionDraft | null;
}

export type EntryDraft = AreaDraft | SectionDraft;

/** `A03` and `a3` are one key. */
export const foldKey = (key: string) => foldName(key).replace(/(?<!\d)0+(?=\d)/g, '');

/** Gives areas their ids. Where keys start again under a new heading, the repeats belong to that level. */
class AreaIds {
  private readonly ids = new Ids();
  private readonly restarts = new Map<SectionDraft | null, boolean>();

  constructor(private readonly source: Source) {}

  take({ key, name }: Candidate, under: SectionDraft | null, line: Line): { id: string; label: string } {
    const own = key ? foldKey(key) : foldName(name);
    if (!this.restarts.has(under)) this.restarts.set(under, this.ids.has(own) && !this.follows(own));
    const level = under && this.restarts.get(under) && this.ids.has(own) ? `${under.name}/` : '';
    if (this.ids.has(level + own))
      this.source.report(
        'area-duplicate',
        line,
        `There is already an area ${key || name}. Both are kept; give this one a key of its own.`,
      );
    const id = this.ids.take(level + own);
    this.last = own;
    return { id, label: level + (key || name) + id.slice((level + own).length) };
  }

  private last = '';

  /** 1, 2, 3 and then 3 again is a slip, even across a heading. */
  private follows(key: string): boolean {
    return key === this.last && !/^\D*[01]$/.test(key);
  }
}

/** Splits the text into areas and sections. Every node lands in exactly one. */
export function outline(
  notes: ParsedNote[],
  settings: Settings,
  title: string,
  source: Source,
): { drafts: EntryDraft[]; guesses: Guesses } {
  const nodes = notes.flatMap((note) => note.nodes);
  const areas = new Map(chooseAreas(nodes).map((candidate) => [candidate.index, candidate]));
  const [areaIds, sectionIds] = [new AreaIds(source), new Ids()];
  const section = (name: string, line: Line, hasHeading: boolean): SectionDraft => {
    const id = sectionIds.take(`§${hasHeading ? slug(name) || 'section' : ''}`);
    return { kind: 'section', id, name, line, nodes: [], hasHeading };
  };
  let current: EntryDraft = section('Introduction', 1, false);
  const entries: EntryDraft[] = [current];
  let under: SectionDraft | null = null;
  let endsAt = 2;
  for (const [index, node] of nodes.entries()) {
    const [area, line] = [areas.get(index), lineOf(node)];
    if (area) {
      const { key, name, rest } = area;
      current = { kind: 'area', ...areaIds.take(area, under, line), key, name, line, under, nodes: [...rest] };
      entries.push(current);
      endsAt = Math.max(2, area.endsAt);
    } else if (node.type === 'heading' && node.depth <= endsAt) {
      const name = headingText(node);
      const repeatsTitle = entries.length === 1 && node.depth === 1 && foldName(name) === foldName(title);
      if (!repeatsTitle) entries.push((current = under = section(name || 'Untitled', line, true)));
      current.nodes.push(...headingPictures(node));
      endsAt = 2;
    } else current.nodes.push(node);
  }
  const chosen = {
    style: settings.areas?.value ?? 'headings',
    count: areas.size,
    summary: `${areas.size} areas, from numbered headings`,
  };
  return { drafts: entries, guesses: { chosen, others: [], holders: [], headings: [] } };
}
