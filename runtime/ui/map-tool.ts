import type { ComponentChildren } from 'preact';
import type { GameMap, Point } from '../contract/adventure';
import type { Frame } from './frame';
import type { Size } from './use-size';

/** The map as the GM has it on screen. */
export interface Scene {
  map: GameMap;
  /** Where the whole map lies in the view, in pixels. */
  frame: Frame;
  /** The view's own size. */
  size: Size;
  /** The map's height over its width. */
  aspect: number;
  picture: HTMLImageElement | 'loading' | 'failed';
}

/** A mouse, a finger, or the keyboard's crosshair in the middle of the view. */
export interface Pointer {
  /** In map percent. It can stray off the map in a drag. */
  at: Point;
  shift: boolean;
  /** How many pixels away something can be and still be meant. More for a finger. */
  reach: number;
}

export interface Drag {
  move: (pointer: Pointer) => void;
  /** `moved` is false where the press was only a click. */
  end: (pointer: Pointer, moved: boolean) => void;
  /** A second finger came down, or Escape was pressed. */
  cancel: () => void;
}

export interface ToolInUse {
  /** What a click will do, shown across the top of the map. */
  hint?: string;
  /** A press, or Space. Give a drag to take it; otherwise the map pans. */
  grab?: (pointer: Pointer) => Drag | undefined;
  /** A click, a tap or Enter on the map that `grab` didn't take. */
  click?: (pointer: Pointer) => void;
  /** Null when the mouse leaves. */
  hover?: (pointer: Pointer | null) => void;
  /** By `KeyboardEvent.key`, while the map has the focus. */
  keys?: Record<string, (() => void) | undefined>;
  /** Drawn over the view, and deaf to the pointer. `Sheet` places things by percent. */
  overlay?: ComponentChildren;
  /** A row under the map. */
  controls?: ComponentChildren;
}

export interface MapTool {
  id: string;
  /** Its button's label. */
  name: string;
  /**
   * In view above the map, or in the menu among the tools for play or for preparing, or under the map in a fight.
   * An unlisted one has no button: while no tool is in use, it may `grab` what is its own.
   */
  place: 'toolbar' | 'play' | 'prepare' | 'fight' | 'unlisted';
  /** A CSS cursor, where a crosshair won't do. */
  cursor?: string;
  /** A hook, mounted while the tool is in use on one map. */
  use: (scene: Scene) => ToolInUse;
}

/** A point of the map, in the view's pixels. */
export const inView = ([x, y]: Point, frame: Frame): Point => [
  frame.x + (x * frame.width) / 100,
  frame.y + (y * frame.height) / 100,
];

/** The other way: where a pixel of the view is on the map. */
export const fromView = ([x, y]: Point, frame: Frame): Point => [
  (100 * (x - frame.x)) / frame.width,
  (100 * (y - frame.y)) / frame.height,
];

export const pixelsApart = (a: Point, b: Point, frame: Frame): number =>
  Math.hypot((a[0] - b[0]) * frame.width, (a[1] - b[1]) * frame.height) / 100;

/** The nearest of the things that the pointer can reach. */
export function nearest<T>(things: readonly T[], placeOf: (thing: T) => Point, { at, reach }: Pointer, frame: Frame) {
  const away = (thing: T) => pixelsApart(placeOf(thing), at, frame);
  return things
    .filter((thing) => away(thing) <= reach)
    .sort((a, b) => away(a) - away(b))
    .at(0);
}
