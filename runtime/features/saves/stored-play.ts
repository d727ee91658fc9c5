import { newPlay } from '../../core/new-game';
import type { SaveFormat } from '../../contract/save-format';
import { newId } from '../../platform/storage';
import type { LogEntry } from '../log/rules';
import { logPageFormat, outlineFormat, type formatsOf, type StoredGame } from './formats';
import type { CombinedRules } from '../../core/rules';

const PAGE_LENGTH = 100;

const LOST_PAGE: LogEntry = { kind: 'warning', text: 'Some entries here could not be read.', turn: 0, at: 0 };

interface LogPage {
  id: string;
  entries: LogEntry[];
}

/** As much of a campaign as this needs. */
interface NamedRecords {
  rules: CombinedRules;
  formats: ReturnType<typeof formatsOf>;
  read<T>(name: string, format: SaveFormat<T>): T | null;
  write<T>(name: string, format: SaveFormat<T>, data: T): void;
  delete(name: string): void;
}

export const playName = (party: string) => (party ? `play-${party}` : 'play');
export const outlineName = (party: string) => `outline-${party}`;
const pageName = (id: string) => `log-${id}`;

/**
 * One party's play. The outline and each full page of the log are records of their own, written once,
 * so that neither a large adventure nor a long log slows an act.
 */
export class StoredPlay {
  #pages: LogPage[] = [];
  #outline: StoredGame['play']['outline'] | undefined;

  constructor(
    private readonly campaign: NamedRecords,
    readonly party: string,
  ) {}

  read(): StoredGame['play'] {
    const { campaign } = this;
    const stored = campaign.read(playName(this.party), campaign.formats.play);
    if (!stored) return { state: newPlay(campaign.rules) as StoredGame['play']['state'], outline: null };
    // The first release kept the outline inside.
    const { outline: inner, pages = [], ...state } = stored;
    this.#outline = inner ? undefined : campaign.read(outlineName(this.party), outlineFormat);
    const outline = inner ?? this.#outline ?? null;
    const read = pages.map((id) => ({ id, entries: campaign.read(pageName(id), logPageFormat) }));
    // A page that can't be read is forgotten here, and so never removed.
    this.#pages = read.flatMap(({ id, entries }) => (entries ? { id, entries } : []));
    const earlier = read.flatMap(({ entries }) => entries ?? { ...LOST_PAGE, at: state.log[0]?.at ?? Date.now() });
    return { state: { ...state, log: [...earlier, ...state.log] }, outline };
  }

  write({ state, outline }: StoredGame['play']): void {
    const { campaign } = this;
    const pages = Array.from({ length: Math.floor(state.log.length / PAGE_LENGTH) }, (_, i) =>
      this.#writePage(i, state.log),
    );
    campaign.write(playName(this.party), campaign.formats.play, {
      ...state,
      log: state.log.slice(pages.length * PAGE_LENGTH),
      pages: pages.map(({ id }) => id),
    });
    for (const [i, page] of this.#pages.entries()) if (page !== pages[i]) campaign.delete(pageName(page.id));
    this.#pages = pages;
    if (outline !== this.#outline) campaign.write(outlineName(this.party), outlineFormat, outline);
    this.#outline = outline;
  }

  /** Call it after `read`, which finds the pages. */
  remove(): void {
    this.campaign.delete(playName(this.party));
    this.campaign.delete(outlineName(this.party));
    for (const { id } of this.#pages) this.campaign.delete(pageName(id));
  }

  #writePage(index: number, log: readonly LogEntry[]): LogPage {
    const start = index * PAGE_LENGTH;
    const old = this.#pages[index];
    if (old?.entries.length === PAGE_LENGTH && old.entries.every((entry, i) => entry === log[start + i])) return old;
    const page = { id: newId(), entries: log.slice(start, start + PAGE_LENGTH) };
    this.campaign.write(pageName(page.id), logPageFormat, page.entries);
    return page;
  }
}
