import { byId } from '../../contract/lookup';
import { newPreparation } from '../../core/new-game';
import type { Outline } from '../../contract/outline/schema';
import type { CombinedRules } from '../../core/rules';
import type { DataOf, Reading, SaveFormat } from '../../contract/save-format';
import { ARCHIVE } from '../../platform/game-database';
import {
  formatsOf,
  holdsAnything,
  outlineFormat,
  partiesFormat,
  playedFormat,
  type Parties,
  type Party,
  type StoredGame,
} from './formats';
import { outlineName, playName, StoredPlay } from './stored-play';

/** Texts by name: a `RecordStore`, or a plain map. */
export interface Records {
  keys(): Iterable<string>;
  get(name: string): string | undefined;
  set(name: string, text: string): unknown;
  delete(name: string): unknown;
}

export interface DamagedRecord {
  text: string;
  /** Whether the game goes on with the part that could be read. */
  isSalvaged: boolean;
}

type StoredPreparation = DataOf<Campaign['formats']['preparation']>;

const FIRST_PARTY: Party = { id: '', name: 'First party' };
const ONE_PARTY: Parties = { list: [FIRST_PARTY], playing: FIRST_PARTY.id, pagesSeen: [] };

/**
 * All that is stored of one adventure: each party's play, and the preparation that they share.
 * Adventures that share a title have a campaign each.
 */
export class Campaign {
  readonly formats: ReturnType<typeof formatsOf>;
  /** By name, those that have been read so far. */
  readonly damaged = new Map<string, DamagedRecord>();
  readonly #readings = new Map<string, { text: string; reading: Reading<unknown> }>();

  constructor(
    readonly records: Records,
    readonly rules: CombinedRules,
    /** A new one's is the time, so that they sort by age. */
    readonly id = String(Date.now()),
  ) {
    this.formats = formatsOf(rules);
  }

  get names(): string[] {
    const start = this.pathOf('');
    return [...this.records.keys()].flatMap((path) => (path.startsWith(start) ? path.slice(start.length) : []));
  }

  get parties(): Parties {
    return this.read('parties', partiesFormat) ?? ONE_PARTY;
  }

  get playing(): Party {
    const { list, playing } = this.parties;
    return byId(list, playing) ?? { ...FIRST_PARTY, id: playing };
  }

  /** The adventure as it was when last opened. */
  get outline(): Outline | null {
    return this.preparation().outline ?? this.game().play.outline;
  }

  /** Whether a newer Castellan has saved here. Nothing may then be written. */
  get isNewer(): boolean {
    const readings = [
      this.#reading('parties', partiesFormat),
      this.#reading('preparation', this.formats.preparation),
      ...this.parties.list.map(({ id }) => this.#reading(playName(id), this.formats.play)),
      this.#reading(outlineName(this.playing.id), outlineFormat),
    ];
    return readings.some((reading) => reading?.fault === 'newer');
  }

  /** Whether the adventure was only ever opened. */
  get isEmpty(): boolean {
    return !this.isChangedHere && this.parties.list.length === 1 && !holdsAnything(this.game(), this.rules);
  }

  /** Whether the GM has done anything since these records were made, or copied from localStorage. */
  get isChangedHere(): boolean {
    return this.names.some((name) => name.startsWith('played'));
  }

  game(party = this.playing.id): StoredGame {
    return { play: new StoredPlay(this, party).read(), preparation: this.preparation() };
  }

  preparation(): StoredGame['preparation'] {
    const { outline = null, ...state } =
      this.read('preparation', this.formats.preparation) ?? (newPreparation(this.rules) as StoredPreparation);
    return { state, outline };
  }

  playedAt(party: string): number | undefined {
    return this.read(`played-${party}`, playedFormat)?.at;
  }

  /** With no party, the change was to the list of them. */
  markPlayed(party?: string): void {
    this.write(party === undefined ? 'played' : `played-${party}`, playedFormat, { at: Date.now() });
  }

  pathOf(name: string): string {
    return `${this.id}/${name}`;
  }

  textOf(name: string): string | undefined {
    return this.records.get(this.pathOf(name));
  }

  /** Of a damaged record, it gives what is sound. */
  read<T>(name: string, format: SaveFormat<T>): T | null {
    const reading = this.#reading(name, format);
    if (reading?.fault !== 'damaged') return reading?.data ?? null;
    const text = this.textOf(name) ?? '';
    const salvaged = format.salvage(text);
    this.damaged.set(name, { text, isSalvaged: salvaged !== null });
    return salvaged;
  }

  /** A damaged record goes to the archive before it is replaced. */
  write<T>(name: string, format: SaveFormat<T>, data: T): void {
    const damaged = this.damaged.get(name)?.text;
    if (damaged !== undefined && damaged === this.textOf(name))
      this.records.set(ARCHIVE + this.pathOf(`damaged-${name}-${Date.now()}`), damaged);
    this.records.set(this.pathOf(name), format.write(data));
  }

  delete(name: string): void {
    this.records.delete(this.pathOf(name));
    this.#readings.delete(name);
  }

  /** A text is parsed once, so a tab that follows another doesn't read the whole log at every act. */
  #reading<T>(name: string, format: SaveFormat<T>): Reading<T> | null {
    const text = this.textOf(name);
    if (text === undefined) return null;
    const known = this.#readings.get(name);
    const reading = known?.text === text ? (known.reading as Reading<T>) : format.read(text);
    this.#readings.set(name, { text, reading });
    return reading;
  }
}

/** The id under which the localStorage records of the first release are read, and remembered once copied. */
export const RELEASED = 'released';

/** The oldest first. */
export function campaignsIn(records: Records, rules: CombinedRules): Campaign[] {
  const ids = new Set([...records.keys()].map((path) => path.slice(0, path.indexOf('/'))));
  ids.delete(RELEASED);
  return [...ids].sort().map((id) => new Campaign(records, rules, id));
}
