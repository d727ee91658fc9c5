import { foldName, slug } from '../names';
import { foldKey, type AreaDraft, type EntryDraft, type SectionDraft } from '../outline/outline';

/** Finds areas and sections by what an author would call them. */
export class Directory {
  readonly areas: AreaDraft[];
  private readonly byKey = new Map<string, AreaDraft[]>();
  private readonly byName = new Map<string, EntryDraft>();

  constructor(entries: readonly EntryDraft[]) {
    this.areas = entries.filter((entry) => entry.kind === 'area');
    for (const area of this.areas) {
      const own = area.key || area.name;
      for (const key of new Set([area.id, own, `${area.under?.name ?? ''}/${own}`].map(foldKey))) {
        const areas = this.byKey.get(key) ?? [];
        areas.push(area);
        this.byKey.set(key, areas);
      }
    }
    for (const entry of entries.toReversed()) {
      if (entry.kind === 'section' && !entry.hasHeading) continue;
      const names = entry.kind === 'area' ? [entry.name, `${entry.key} ${entry.name}`] : [entry.name];
      // GitHub's anchors drop an apostrophe, where a slug makes it a hyphen.
      for (const name of names.flatMap((text) => [slug(text), slug(text.replace(/['’]/g, ''))]))
        if (name) this.byName.set(name, entry);
    }
  }

  /** By key or id. Where levels repeat a key, the one on `level`, else the first. */
  area(key: string, level: SectionDraft | null = null): AreaDraft | undefined {
    const areas = this.byKey.get(foldKey(key));
    return (level ? areas?.find((area) => area.under === level) : undefined) ?? areas?.[0];
  }

  /** The heading of this name that has areas under it. */
  level(name: string): SectionDraft | undefined {
    return this.areas.find(({ under }) => under && foldName(under.name) === foldName(name))?.under ?? undefined;
  }

  /** By name, whole heading, anchor or key, as seen from another entry. */
  entry(name: string, from: EntryDraft | null): EntryDraft | undefined {
    return this.byName.get(slug(name)) ?? this.area(name, from?.kind === 'area' ? from.under : from);
  }
}
