import type { Notation } from './dice';
import type { AreaId, MapId, MonsterId } from './ids';
import type { Count, DiceNode, ImageNode, Prose } from './prose';
import type { Table } from './tables';

/**
 * What the compiler hands the page: plain JSON, with references resolved and defaults applied.
 * Ids hold for one build. After a rebuild, saved play follows each thing to its new id.
 */
export interface Adventure {
  /** The key for saved state: the `id` setting, else `title`, else the first heading or the file's name. */
  id: string;
  title: string;
  subtitle: string;
  lang: string;
  look: Look;
  system?: SystemReading;
  rules: Rules;
  localWandering: LocalWandering[];
  /** The id of the adventure's own reaction table. */
  reactions: string | null;
  procedures: Procedure[];
  /** Areas and sections, in reading order. Never empty. */
  entries: Entry[];
  monsters: Monster[];
  tables: Table[];
  clocks: Clock[];
  /** Earliest first. */
  pace: PaceMark[];
  maps: GameMap[];
  /** Maps first. */
  media: Media[];
  /** The spells and conditions that the text or a stat block names. */
  terms?: Term[];
  /** Whom the borrowed monsters and terms are owed to. */
  credits?: Credit[];
}

export interface Term {
  id: string;
  kind: 'spell' | 'condition';
  name: string;
  prose: Prose;
  /** The id of its `Credit`. */
  credit?: string;
}

export interface Credit {
  /** Its short form, which is shown until the whole is asked for. */
  id: string;
  text: string;
}

export const LOOKS = ['zine', 'lamplight', 'ledger'] as const;
export type Look = (typeof LOOKS)[number];

export const SYSTEMS = ['5e', 'old-school', 'story'] as const;
export type GameSystem = (typeof SYSTEMS)[number];

/** The game that the adventure is for. It sets defaults only. */
export interface SystemReading {
  name: GameSystem;
  /** False where the `system` setting gives it. */
  isInferred: boolean;
  /** Areas are written as `### 1. Gate`. An inferred system then never folds or hides turns and lights. */
  hasKeyedHeadings: boolean;
}

export interface Rules {
  lights: LightSource[];
  /** `every` is 0 where the file has no wandering setting, and so no scheduled check. */
  wandering: { table: string | null; chance: number; die: number; every: number };
  /** 0 turns the reminder off. */
  restEvery: number;
}

/** It burns for so many turns, or for so many minutes of real time. */
export type LightSource = { name: string; turns: number } | { name: string; minutes: number };

/** What an area or a level, by its id, changes in the wandering rules. */
export type LocalWandering = { id: AreaId } & Partial<Rules['wandering']>;

export interface Procedure {
  id: string;
  name: string;
  each: 'turn' | 'round';
  /** The area or level that it is written in, if any. */
  place: AreaId | null;
  /** It is never used outside its place. */
  isLocal: boolean;
  steps: Step[];
}

export interface Step {
  /** It falls due on multiples of this. */
  every: number;
  /** What `isRolled` is rolled when the step is reached. The rest waits for a click. */
  pieces: (string | ((DiceNode | { type: 'table'; table: string; text: string }) & { isRolled: boolean }))[];
}

export type Entry = Area | Section;

export interface Area {
  kind: 'area';
  /** The key without case or leading zeros; the name if unnumbered; `Level 2/1` where a later level repeats a key. */
  id: AreaId;
  /** As written. */
  key: string;
  name: string;
  /** The id of the section whose heading the area stands under. */
  under: AreaId | null;
  /** The folders and chapters that it lies in, outermost first. */
  trail?: string[];
  /** Without the heading. */
  prose: Prose;
}

/** Text outside the areas. It may be empty, as a heading that only gathers areas is. */
interface Section {
  kind: 'section';
  /** `§` and the name's slug, so that it never meets an area's id. */
  id: AreaId;
  name: string;
  prose: Prose;
  trail?: string[];
  isPerson?: true;
  /** Put away by the GM: under a closed fold in the contents, and passed over by prev and next. */
  folded?: true;
}

export type StatRole = 'hit points' | 'hit dice' | 'armour' | 'morale';

export interface Monster {
  id: MonsterId;
  name: string;
  /** Its name and aliases, singular and plural, in lower case: for finding it in a rolled result. */
  forms: string[];
  /** `role` says what the label means, in whatever language it is. */
  fields: { label: string; value: Prose; role?: StatRole }[];
  abilities: Prose[];
  /** Its hit points: one value for all, or one for each creature. Empty where it gives none. */
  hp: number[];
  /** What to roll for hit points, with the `hit_die` setting applied: `HD 3+1` is `3d8+1`. */
  hitDice: Notation | null;
  /** From a name such as `Wolves (3)`. */
  count: Count;
  art: ImageNode | null;
  facts?: Facts;
  /** The id of its `Credit`, where it comes from a bestiary that asks for one. */
  credit?: string;
}

/** What play needs of a stat block, worked out from its words. What it doesn't say is left out. */
export interface Facts {
  /** The name of one of them, where the block's is a plural. */
  singular?: string;
  /** Squares across. */
  size?: number;
  /** What is added to its d20. */
  initiative?: number;
  xp?: number;
  /** The numbers that could be counted down: its uses first, then its scores. */
  numbers?: Countable[];
  /** Which of its abilities opens its actions, where others come first. */
  firstAction?: number;
}

export interface Countable {
  label: string;
  max: number;
  /** When a use comes back: after a rest, on the creature's turn, or then on a d6 of at least this. A score has none. */
  renews?: 'rest' | 'turn' | number;
}

export interface Clock {
  id: string;
  name: string;
  segments: number;
  note: Prose;
}

export interface PaceMark {
  minutes: number;
  text: string;
}

/** Percent across and percent down. */
export type Point = [x: number, y: number];
export type Polygon = Point[];
export type Wall = [Point, Point];
/** A rectangle that hides what the map prints. `from` is the top left corner of the piece to copy over it, if one was chosen. */
export type Patch = [topLeft: Point, bottomRight: Point, from?: Point];

export interface SecretMark {
  kind: 'door' | 'trap';
  patch: Patch;
  /** The players have a picture of their own, and it prints this mark too. */
  isExposed?: boolean;
}

export interface GameMap {
  /** `main` for the front matter's map; any other goes by its name. */
  id: MapId;
  name: string;
  /** Null where the picture is missing. */
  image: string | null;
  /** What the players see: by default the same as `image`; null where one was named and is missing. */
  playerImage: string | null;
  /** Pixels per square: as written, else as found in the picture. */
  grid: number | null;
  /** Where the grid's first lines cross, in pixels, if not at the corner. */
  gridOffset?: Point;
  patches?: Patch[];
  /** By area id. */
  pins: Record<string, Point>;
  /** The areas whose pin is not in the file: it was read from the picture, or placed on the home page. */
  inferredPins?: string[];
  /** What "show players" uncovers, by area id, as the author wrote it. */
  shapes: Record<string, Polygon[]>;
  /** Traced from the picture for the pins with no written shape, by area id. Each holds only until its pin is moved. */
  tracedShapes?: Record<string, Polygon[]>;
  /** The areas whose traced shape is doubtful. Such a shape is never uncovered unasked. */
  unsure?: string[];
  /** The box round each place where the picture prints an area's key, by area id. It takes in a ring round the key. */
  printedKeys?: Record<string, Patch[]>;
  /** Where the picture has a letter that stands for a secret, and the patch that would hide it. */
  secretMarks?: SecretMark[];
  /** Every space that the map's own walls enclose, where it has them. An area with no shape takes the one round its pin. */
  rooms?: Polygon[];
  /** Those walls and their doors. The circle round a pin stops at them. */
  walls?: Wall[];
  /** Those of the walls that open. */
  doors?: Wall[];
  /** Those that can be seen through, but not passed. */
  windows?: Wall[];
  /** Those that only mark where a room ends, across a doorway with no door. */
  openings?: Wall[];
}

export interface Media {
  /** The path within the adventure's folder. */
  id: string;
  /** The MIME type, from the bytes. */
  type: string;
  width: number | null;
  height: number | null;
  /** Of a picture's bytes. Fog follows it through a rebuild. */
  hash?: string;
}
