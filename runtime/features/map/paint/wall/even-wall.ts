// On the GM's own picture the players get the floor, and one even wall in place of the picture's. A patch then leaves
// nothing to spot, as the wall there is drawn like any other.
import type { Polygon } from '../../../../contract/adventure';
import type { Fog, Ground } from '../../../../contract/ground';
import type { Retouching } from '../../../../contract/player-view';
import type { Spot } from '../../../../trace/mask';
import type { Frame } from '../../../../ui/frame';
import { paintUncovered } from '../paint';
import { findWalls, wallSheet, type Walls } from './find-walls';
import { stationsOn, stepIn } from './section';

/** In pixels of the wall's sheet. The colour is fixed, as the picture's wall may lie on covered ground. */
const INK = { colour: '#111', thinnest: 2.5, thickest: 5 };
/** A rim outside the ink, without which black ink would be lost in the fog. Its width is a share of the ink's. */
const STONE = { colour: '#8a857c', width: 0.7 };
/** How far from uncovered ground a wall or a dent may be drawn. */
const REACH = 12;

function pathOf(lines: readonly Spot[][]): Path2D {
  const path = new Path2D();
  for (const line of lines) line.forEach((spot, i) => (i ? path.lineTo(...spot) : path.moveTo(...spot)));
  return path;
}

const partsOf = (all: Walls[], part: 'walls' | 'openings' | 'dents') =>
  all.flatMap(({ courses }) => courses.flatMap((course) => course[part]));
const floorsOf = (all: Walls[]) => all.flatMap(({ courses }) => courses.map(({ floor }) => floor));

export class EvenWall {
  readonly #rooms: Walls[];
  /** Round what was walked or brushed. */
  readonly #others: Walls[];
  readonly #all: Walls[];
  readonly #thickness: number;
  readonly #sheet: { width: number; height: number };

  constructor(
    picture: HTMLImageElement,
    private readonly fog: Fog,
    { rooms, patches, found = [], aspect }: Retouching & { rooms: Polygon[]; aspect: number },
  ) {
    const find = (marks: Fog) => findWalls(picture, aspect, marks, patches, found) ?? [];
    const names = new Set(rooms.map(String));
    const isRoom = ({ kind, points }: Ground) => kind === 'polygon' && names.has(String(points));
    this.#rooms = rooms.flatMap((points) => find([{ cover: false, ground: { kind: 'polygon', points } }]));
    this.#others = [find(fog.filter(({ cover, ground }) => cover || !isRoom(ground)))].flat();
    this.#all = [...this.#rooms, ...this.#others];
    this.#thickness = Math.max(INK.thinnest, Math.min(INK.thickest, this.#all[0]?.thickness ?? 0));
    this.#sheet = wallSheet(aspect);
  }

  /** What the walls close round, clear of the picture's own ink, in percent. */
  get floors(): Polygon[] {
    const { width, height } = this.#sheet;
    return floorsOf(this.#all).map((floor) =>
      stationsOn(floor)
        .filter((_, i) => i % 3 === 0)
        .map((station) => stepIn(station, 2))
        .map(([x, y]) => [(100 * x) / width, (100 * y) / height]),
    );
  }

  /** The pen's canvas has ink on the uncovered ground. This cuts that back to the wall's face. */
  trim(pen: CanvasRenderingContext2D, frame: Frame): void {
    this.#layer(pen, 'destination-out', (layer) => {
      this.#enter(layer, frame);
      // A room knows its own wall best, so it has the last word.
      for (const group of [this.#others, this.#rooms]) {
        const rings = pathOf(group.flatMap((walls) => walls.rings));
        const floors = pathOf(floorsOf(group));
        layer.globalCompositeOperation = 'source-over';
        layer.lineWidth = 3;
        layer.stroke(rings);
        layer.fill(rings);
        layer.lineWidth = 2 * this.#thickness;
        layer.stroke(pathOf(partsOf(group, 'walls')));
        layer.globalCompositeOperation = 'destination-out';
        layer.fill(floors);
        for (const opening of partsOf(group, 'openings')) layer.fill(pathOf([opening]));
        // Or a hairline would be left where an opening meets the floor.
        layer.lineWidth = 1;
        layer.stroke(pathOf(partsOf(group, 'openings').map((opening) => opening.slice(0, -2))));
      }
    });
  }

  /** Uncovers the floor in each dent. */
  fillDents(pen: CanvasRenderingContext2D, frame: Frame): void {
    const dents = partsOf(this.#all, 'dents').filter((dent) => dent.length > 2);
    if (dents.length === 0) return;
    this.#layer(pen, 'source-over', (layer) => {
      layer.fillStyle = '#fff';
      this.#paintReach(layer, frame);
      layer.fill(pathOf(dents));
    });
  }

  /** Draws the wall behind what is on the pen's canvas. */
  paint(pen: CanvasRenderingContext2D, frame: Frame): void {
    const walls = partsOf(this.#all, 'walls');
    if (walls.length === 0) return;
    this.#layer(pen, 'destination-over', (layer) => {
      const faces = pathOf(walls);
      this.#paintReach(layer, frame);
      layer.strokeStyle = STONE.colour;
      layer.lineWidth = 2 * this.#thickness * (1 + STONE.width);
      layer.stroke(faces);
      layer.globalCompositeOperation = 'source-atop';
      layer.strokeStyle = INK.colour;
      layer.lineWidth = 2 * this.#thickness;
      layer.stroke(faces);
      // The inner half of each stroke would show wherever the floor is still covered.
      layer.globalCompositeOperation = 'destination-out';
      layer.fill(pathOf(floorsOf(this.#rooms).map((floor) => stationsOn(floor).map((station) => stepIn(station, 1)))));
    });
  }

  /** What is drawn next stays beside uncovered ground, so a wall tells nothing of the rest of its room. */
  #paintReach(layer: CanvasRenderingContext2D, frame: Frame): void {
    paintUncovered(layer, this.fog, frame, (REACH * frame.width) / this.#sheet.width);
    this.#enter(layer, frame);
    layer.globalCompositeOperation = 'source-in';
  }

  #enter(layer: CanvasRenderingContext2D, { x, y, width, height }: Frame): void {
    layer.transform(width / this.#sheet.width, 0, 0, height / this.#sheet.height, x, y);
    layer.lineCap = 'butt';
    layer.lineJoin = 'round';
  }

  #layer(
    pen: CanvasRenderingContext2D,
    how: GlobalCompositeOperation,
    draw: (layer: CanvasRenderingContext2D) => void,
  ) {
    if (this.#all.length === 0) return;
    const { width, height } = pen.canvas;
    const layer = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
    if (!layer) throw new Error('No canvas');
    layer.setTransform(pen.getTransform());
    draw(layer);
    pen.save();
    pen.resetTransform();
    pen.globalCompositeOperation = how;
    pen.drawImage(layer.canvas, 0, 0);
    pen.restore();
  }
}
