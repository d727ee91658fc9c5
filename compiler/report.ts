import type { Adventure, Area } from '../runtime/contract/adventure';
import { isPerson } from '../runtime/contract/lookup';
import { forPlayers } from '../runtime/contract/player-text';
import { plainText, walk, type Prose } from '../runtime/contract/prose';
import type { Problem } from './core/problem';
import type { AreaReport, Report } from './core/report';
import type { Source } from './core/source';
import { FEATURES } from './feature-list';
import { reportFeatures } from './features/run';
import type { AreaDraft } from './outline/outline';

const once = (names: string[]) => [...new Set(names)];

const wordsByProse = new WeakMap<Prose, Pick<AreaReport, 'text' | 'readAloud'>>();

/** The cache gives an unchanged entry as the same object, so an edit doesn't spell them all out again. */
function wordsIn(prose: Prose): Pick<AreaReport, 'text' | 'readAloud'> {
  const words = wordsByProse.get(prose) ?? {
    text: plainText(prose),
    readAloud: walk(prose)
      .filter((node) => node.type === 'readAloud')
      .map(({ children }) => plainText(forPlayers(children))),
  };
  wordsByProse.set(prose, words);
  return words;
}

function reportArea(area: Area, drafts: Map<string, AreaDraft>, source: Source): AreaReport {
  const nodes = walk(area.prose);
  const mentions = nodes.filter((node) => node.type === 'mention');
  const draft = drafts.get(area.id);
  return {
    id: draft?.label ?? area.id,
    key: area.key,
    name: area.name,
    ...source.place(draft?.line ?? 1),
    ...wordsIn(area.prose),
    dice: nodes.filter((node) => node.type === 'dice').map(({ notation }) => notation),
    monsters: once(mentions.filter(({ monster }) => monster !== null).map(({ name }) => name)),
    trackers: mentions.filter(({ hp }) => hp.length > 0).map(({ name, hp }) => ({ monster: name, hp })),
    links: once(nodes.filter((node) => node.type === 'link').flatMap(({ entry }) => drafts.get(entry)?.label ?? [])),
  };
}

export function makeReport(
  adventure: Adventure,
  areas: readonly AreaDraft[],
  source: Source,
  problems: Problem[],
): Report {
  const drafts = new Map(areas.map((area) => [area.id, area]));
  return {
    title: adventure.title,
    areas: adventure.entries.flatMap((entry) => (entry.kind === 'area' ? reportArea(entry, drafts, source) : [])),
    sections: adventure.entries.flatMap(({ kind, name, prose }) =>
      kind === 'section' ? { name, ...wordsIn(prose) } : [],
    ),
    people: adventure.entries.filter(isPerson).map(({ name }) => ({ name })),
    ...reportFeatures(FEATURES, adventure, (id) => drafts.get(id)?.label ?? id),
    images: adventure.media.map(({ id }) => id).sort(),
    problems,
  };
}
