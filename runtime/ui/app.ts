import type { ComponentChild, ComponentType } from 'preact';
import type { Adventure, Area, Entry, GameMap, Monster } from '../contract/adventure';
import type { ProseNode } from '../contract/prose';
import type { Game } from '../core/game';
import type { Action, ActionOf, Rules, SessionOf } from '../core/rules';
import type { Session } from '../core/session';
import { Watched } from '../core/watched';
import type { Players } from '../platform/player-window';
import type { Preferences } from '../platform/preferences';
import type { MapTool, Scene } from './map-tool';

export type Pane = 'map' | 'text' | 'tools';

/** The GM's page: the game, and the little that all its features share. `S` and `A` are what its user knows of the game. */
export interface App<S extends Session = Session, A extends Action = never> {
  readonly game: Game<S, A>;
  readonly features: readonly Feature[];
  readonly players: Players;
  readonly preferences: Watched<Preferences>;
  /** Which column is in front, where the window has no room for all three. */
  readonly pane: Watched<Pane>;
  /** Which column stands beside the text, where there is room for two. */
  readonly side: Watched<Exclude<Pane, 'text'>>;
  readonly dialog: Watched<ComponentType<{ close: () => void }> | null>;
  bringForward(pane: Pane): void;
  prefer(change: Partial<Preferences>): void;
}

/** The app as a feature with these rules sees it. */
export type AppOf<R> = App<SessionOf<R>, ActionOf<R>>;

/** Something that the GM can ask for by name. The keys, the list of shortcuts, the menus and search all read these. */
export interface Command<Own = App> {
  id: string;
  /** As a button would have it, such as "next turn". */
  name: string;
  /** A fuller line for the list of shortcuts, and more words to find it by. */
  does?: string;
  run(app: Own): void;
  /** Such as "T", "Shift+E" or "Ctrl+K", or several. Ctrl stands for ⌘ too. */
  key?: string | string[];
  /** Whether holding the key down does it again. */
  repeats?: boolean;
  /** Whether its Ctrl key works in a text field too. */
  whileTyping?: boolean;
  /** Without this, it can always be done. */
  available?(app: Own): boolean;
  /** Where it is listed: in the Turns panel's menu, or under one of the headings of the bar's. */
  menu?: 'turns' | 'more' | 'improvise' | 'records' | 'saves';
}

/** The places where any feature may draw, with what each is told. */
export interface SlotProps {
  /** Beside the adventure's title. */
  barTitle: object;
  barButtons: object;
  /** Under the bar. */
  alerts: object;
  /** Among the lesser panels of the tools column. */
  panel: object;
  /** Floating over the page, or not seen at all. */
  overlay: object;
  areaButtons: { area: Area };
  personButtons: { person: Entry };
  aboveEntry: object;
  belowEntry: { entry: Entry };
  /** Rows at the end of the contents. */
  contents: object;
  statBlockButtons: { monster: Monster };
  /** They follow the words that are selected in the text. */
  selectionButtons: { words: string };
  /** Under the fight's title. */
  fightButtons: object;
  /** Under a picture that the GM has just pasted or dropped. */
  pastedButtons: { media: string; picture: HTMLImageElement };
  /** Among the tools for play, in the map's menu. */
  mapMenu: { map: GameMap };
  /** Along the foot of the map's picture. */
  overMap: { map: GameMap };
  /** After a table's result. */
  resultButtons: { table: string };
}

export type DrawnNode = Exclude<ProseNode, string>;
export type DrawProse = (node: ProseNode) => ComponentChild;
type NodeDrawers = {
  [Type in DrawnNode['type']]?: (node: Extract<DrawnNode, { type: Type }>, draw: DrawProse) => ComponentChild;
};

/** A node whose words are not in the text itself. Stat blocks and tables are left out, as search lists them by name. */
export type BlockNode = Exclude<DrawnNode, { children: unknown } | { type: 'dice' | 'statblock' | 'table' }>;
type BlockWords = {
  [Type in BlockNode['type']]?: (node: Extract<BlockNode, { type: Type }>, adventure: Adventure) => string[];
};

/** All that a feature adds to the page. An entry point lists the features. */
export interface Feature<Own = App> {
  rules?: Rules;
  commands?: Command<Own>[];
  slots?: { [Name in keyof SlotProps]?: ComponentType<SlotProps[Name]> };
  /** How to draw the nodes of the text that are its own. For an `element` it may decline, with null. */
  prose?: NodeDrawers;
  /** The words by which search finds an entry that holds one of its blocks. */
  blockWords?: BlockWords;
  mapTools?: MapTool[];
  /** Drawn over the map whatever the tool, lowest first. An element marked `data-grabs` keeps its own presses. */
  mapLayers?: ComponentType<Scene>[];
  /** The entries that bear each mark in the contents, such as "visited". */
  marks?(app: Own): Record<string, readonly (string | null | undefined)[]>;
  /** Called once, before the page is first drawn. */
  start?(app: Own): void;
}
