import type { RoomFloor } from './floor';
import { findGrid, type Grid } from './grid';
import { believable, keyAt } from './keys';
import { isInBox, middleOfBox, quantile, type Plane, type Spot } from './mask';
import { paperOf, silhouetteOf } from './paper';
import { planner, type Plan } from './plan';
import { eraseKey, type FoundKey, type PrintedKey } from './printed-key';
import type { Reading } from './readings';
import { straightLinesOf } from './straight-lines';
import { blur, brightnessOf, extremesOf, groundAt, inkOf, tonesOf, type Pixels, type Tones } from './tones';

/** How far round a pin its floor's tone is looked for, as a share of the picture's side. */
const NEAR = 0.025;
const LEAST_CONTRAST = 30;
/** Floors whose tones differ by less than this share of their contrast with the walls share one reading. */
const ALIKE = 0.17;
/** A painted map has floors of many tones, and each reading takes megabytes. */
const READINGS_KEPT = 4;
const FLOORS_KEPT = 64;
/** Paler ground is paper, even in a photograph. */
const PALEST_PAINT = 150;

/** What has been worked out about one picture, in pixels. */
export class Survey {
  readonly grey: Plane;
  private readonly sharp: Plane;
  readonly grid: Grid | null;
  private extremes: [number, number];
  readonly paper: number | null;
  private readonly keys = new Map<string, FoundKey | null>();
  readonly erased: PrintedKey[] = [];
  /** Its floors have a tone of their own, on plain paper. */
  isPainted = false;
  usualFloor = 0;
  pins: Spot[] = [];
  private readonly floors = new Map<string, RoomFloor | null>();
  private readings: (Reading & Tones)[] = [];
  private outline: Plan | undefined;
  private lined: Plan | undefined;

  constructor(
    pixels: Pixels,
    private readonly boxes: PrintedKey[],
  ) {
    this.sharp = brightnessOf(pixels);
    this.grey = blur(this.sharp);
    this.extremes = extremesOf(this.grey);
    this.paper = paperOf(this.grey);
    this.grid = findGrid(this.grey);
  }

  /** Learns from a map's pins, and paints out their keys. Each new key means reading the picture again. */
  learn(pins: Spot[]): void {
    const fresh = pins.filter((pin) => !this.keys.has(String(pin)));
    if (!fresh.length) return;
    this.pins = pins;
    this.floors.clear();
    for (const pin of fresh) this.keys.set(String(pin), keyAt(this.grey, pin, this.paper));
    const found = pins.flatMap((pin) => this.keys.get(String(pin)) ?? []);
    const exact = believable(found, pins.length);
    // A key's own shape hides less of the floor than its box does.
    const boxed = this.boxes.filter(({ box }) => !exact.some((key) => isInBox(key.box, middleOfBox(box))));
    const keys = [...exact, ...boxed].filter((key) => !this.erased.includes(key));
    for (const key of keys) {
      eraseKey(this.grey, key);
      eraseKey(this.sharp, key);
    }
    this.erased.push(...keys);
    if (keys.length) {
      this.extremes = extremesOf(this.grey);
      this.readings = [];
      this.outline = this.lined = undefined;
    }
    const floors = pins.map((pin) => quantile(groundAt(this.grey, pin, NEAR), 0.5));
    this.usualFloor = quantile(floors, 0.5);
    this.isPainted = floors.filter((tone) => this.isOffPaper(tone)).length > pins.length * 0.7;
  }

  isOffPaper(tone: number): boolean {
    return this.paper !== null && Math.abs(tone - this.paper) > 50;
  }

  /** Whether the ground at the spot is bare paper. */
  isOnPaper(spot: Spot): boolean {
    const ground = groundAt(this.grey, spot, NEAR);
    // A photographed page has no one tone.
    if (this.paper === null) return quantile(ground, 0.3) > 130 && quantile(ground, 0.9) - quantile(ground, 0.3) < 15;
    return !this.isOffPaper(quantile(ground, 0.5));
  }

  /** The picture as seen from the floor at the spot. Painted floors are all read alike. */
  readingAt(spot: Spot, reach = NEAR): Reading | null {
    const tones = tonesOf(groundAt(this.grey, spot, reach), this.extremes, this.usualFloor);
    if (this.isPainted && reach === NEAR) tones.floor = this.usualFloor;
    const contrast = Math.abs(tones.floor - tones.wall);
    if (contrast < LEAST_CONTRAST) return null;
    const isAlike = ({ floor, wall }: Tones) => wall === tones.wall && Math.abs(floor - tones.floor) < contrast * ALIKE;
    const reading = this.readings.find(isAlike) ?? { ...tones, ink: inkOf(this.grey, tones), planners: [] };
    this.readings = [...this.readings.filter((other) => other !== reading), reading].slice(-READINGS_KEPT);
    return reading;
  }

  /** The plan in which paper is rock, and all else is floor. Null unless the floors are painted. */
  get silhouette(): Plan | null {
    if (this.paper === null || !this.isPainted) return null;
    return (this.outline ??= planner(silhouetteOf(this.grey, this.paper), 50)(null));
  }

  /** The plan in which straight lines are walls. Null unless the ground is painted all over. */
  get lines(): Plan | null {
    if (this.usualFloor > PALEST_PAINT || (this.paper ?? 0) > PALEST_PAINT) return null;
    return (this.lined ??= planner(straightLinesOf(this.sharp), 28)(null));
  }

  /** A room asks after its neighbours' floors, so each is kept. */
  keptFloor(pin: Spot, find: () => RoomFloor | null): RoomFloor | null {
    const name = String(pin);
    if (this.floors.size > FLOORS_KEPT) this.floors.clear();
    if (!this.floors.has(name)) this.floors.set(name, find());
    return this.floors.get(name) ?? null;
  }
}
