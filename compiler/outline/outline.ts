import type { ParsedNote } from '../markdown/parsed-note';
import { AREA_STYLE_NAMES, type Settings } from '../markdown/settings';
import { lineOf, type Source } from '../core/source';
import { readAreas } from './choose';
import type { EntryDraft } from './draft';
import type { Guesses } from './guesses';
import { NamedHeadings } from './named-headings';
import { describePlan, reportPlan } from './notices';
import { findPeople } from './people';
import { boldNames } from './place-runs';
import { PlaceSigns } from './place-signs';
import { planAreas } from './plan';
import { foldersOf, Told } from './roles';
import { split } from './split';
import { Text, type Block } from './text';
import { findHolders } from './unnumbered';

export type { AreaDraft, EntryDraft, SectionDraft } from './draft';
export { foldKey } from './key';

/** Finds the areas and sections, and says what else they could have been. */
export function outline(
  notes: ParsedNote[],
  settings: Settings,
  title: string,
  source: Source,
): { drafts: EntryDraft[]; guesses: Guesses; hasKeyedHeadings: boolean } {
  const text = new Text(notes);
  const named = new NamedHeadings(text.headings, source);
  const signs = new PlaceSigns(text);
  const offer = {
    text,
    signs,
    readings: readAreas(text, signs),
    holders: findHolders(text),
    told: new Told(settings, named, text),
    extra: named.find('extra_areas', settings.extra_areas),
  };
  const plan = planAreas(offer, settings.areas?.value);
  reportPlan(plan, offer, named, settings, source);
  const otherStyles = AREA_STYLE_NAMES.filter((style) => style === 'none' || style !== plan.style);
  const possible = otherStyles.map((style) => describePlan(planAreas(offer, style)));
  const without = possible.find(({ style }) => style === 'none')?.count ?? 0;
  const others = possible.filter(({ style, count }) => style !== plan.style && (style === 'none' || count > without));
  const { drafts, opened } = split(
    text,
    plan,
    { people: findPeople(offer, plan), folds: named.find('fold', settings.fold), title },
    source,
  );

  const inAreas = new Set<Block>();
  let current: EntryDraft | undefined;
  for (const block of text.blocks) if ((current = opened.get(block) ?? current)?.kind === 'area') inAreas.add(block);
  const holders = offer.holders.flatMap(({ heading, rooms }) => {
    const chosen = plan.holders.includes(heading);
    const isOfUse = rooms.length > 1 && ![heading, ...rooms].some((block) => inAreas.has(block));
    return chosen || isOfUse ? { name: heading.name, value: named.valueFor(heading), count: rooms.length, chosen } : [];
  });
  const outsideAreas = text.blocks.filter(({ parent }) => parent && !inAreas.has(parent));
  const holding = new Set([
    ...offer.holders.map(({ heading }) => heading),
    ...offer.told.headings.keys(),
    ...boldNames(outsideAreas, text).flatMap(({ block }) => block.parent ?? []),
  ]);
  const headings = text.headings.flatMap((heading) => {
    const [{ name, depth }, entry] = [heading, opened.get(heading)];
    const role = entry?.kind ?? ('subheading' as const);
    const within = entry ?? drafts.findLast(({ line }) => line <= lineOf(heading.node));
    const value = named.valueFor(heading);
    const holds = holding.has(heading) ? (offer.told.headings.get(heading) ?? null) : undefined;
    return name ? { name, value, depth, role, entry: within?.id ?? '', folded: entry?.folded ?? false, holds } : [];
  });
  const folders = [...new Set([...text.properties.keys()].flatMap((note) => foldersOf(note).reverse()))].map(
    (path) => ({ path, holds: offer.told.folders.get(path) ?? null }),
  );
  const guesses = { chosen: describePlan(plan), others, holders, headings, folders };
  return { drafts, guesses, hasKeyedHeadings: plan.ownForm.size > 0 };
}
