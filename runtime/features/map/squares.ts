import type { Adventure, GameMap, Point } from '../../contract/adventure';
import type { Ground } from '../../contract/ground';
import { blocksOf, joinRuns, type Rows } from '../../geometry/cells';
import { rectangle } from '../../geometry/polygon';
import { gridOf, pixelsOf } from './rules/grid';
import { mapAspect } from './rules/ground';
import type { MapPreparation } from './rules/state';
import { asWritten } from './rules/as-written';

/** Painted squares reach this much of a square further, to take in their own lines and leave no seam. */
const LINE = 0.05;

/** In percent of the width, for a map with no grid: most dungeon maps are about 40 squares across. */
const USUAL_SQUARE = 2.5;

/** A map's grid, for turning percent into squares and back. */
export class Squares {
  private constructor(
    /** The size of a square, in percent across and down. */
    readonly step: Point,
    readonly origin: Point,
  ) {}

  static on(adventure: Adventure, prep: MapPreparation, map: GameMap): Squares | null {
    const grid = gridOf(prep, map);
    const [width, height] = pixelsOf(adventure, map);
    const percent = (x: number, y: number): Point => [(100 * x) / width, (100 * y) / height];
    return grid && new Squares(percent(grid.size, grid.size), percent(...grid.offset));
  }

  /** The map's own squares, or else those of a usual map. */
  static orUsual(adventure: Adventure, prep: MapPreparation, map: GameMap): Squares {
    const usual: Point = [USUAL_SQUARE, USUAL_SQUARE / mapAspect(adventure, map)];
    return Squares.on(adventure, prep, map) ?? new Squares(usual, [0, 0]);
  }

  #counted([x, y]: Point): Point {
    return [(x - this.origin[0]) / this.step[0], (y - this.origin[1]) / this.step[1]];
  }

  #placed(column: number, row: number): Point {
    return [this.origin[0] + column * this.step[0], this.origin[1] + row * this.step[1]];
  }

  nearestCrossing(at: Point): Point {
    const [column, row] = this.#counted(at);
    return this.#placed(Math.round(column), Math.round(row));
  }

  /** The nearest middle for something that fills `wide` squares each way. */
  snap(at: Point, wide = 1): Point {
    const [column, row] = this.#counted(at);
    const half = wide / 2;
    return this.#placed(Math.round(column - half) + half, Math.round(row - half) + half);
  }

  /** So many squares to the right and down. */
  shift([x, y]: Point, [right, down]: Point): Point {
    return [x + right * this.step[0], y + down * this.step[1]];
  }

  /** How many squares to the right and down `to` lies. */
  between(from: Point, to: Point): Point {
    return [(to[0] - from[0]) / this.step[0], (to[1] - from[1]) / this.step[1]];
  }

  /** The squares that a brush `wide` squares across passes over. */
  under(path: readonly Point[], wide: number): Ground[] {
    const stops = path.map((point) => this.#counted(point));
    const dabs = stops.flatMap(([x, y], i) => {
      const [fromX, fromY] = stops[i - 1] ?? [x, y];
      const steps = Math.ceil(2 * Math.hypot(x - fromX, y - fromY)) || 1;
      const corner = (from: number, to: number, step: number) =>
        Math.round(from + ((to - from) * (step + 1)) / steps - wide / 2);
      return Array.from({ length: steps }, (_, step): Point => [corner(fromX, x, step), corner(fromY, y, step)]);
    });
    const top = dabs.reduce((least, [, row]) => Math.min(least, row), Infinity);
    const rows: Rows = [];
    for (const [column, row] of dabs)
      for (let y = row - top; y < row - top + wide; y++) (rows[y] ??= []).push([column, column + wide]);
    return blocksOf(rows.map(joinRuns)).map(([[left, upper], [right, lower]]) => ({
      kind: 'polygon',
      points: asWritten(
        rectangle(this.#placed(left - LINE, top + upper - LINE), this.#placed(right + LINE, top + lower + LINE)),
      ),
    }));
  }
}
