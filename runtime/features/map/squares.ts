import type { Adventure, GameMap, Point } from '../../contract/adventure';
import type { Ground } from '../../contract/ground';
import { blocksOf, joinRuns, type Rows } from '../../geometry/cells';
import { polygonGround } from '../../geometry/ground';
import { distance, divided, minus, plus, stepsBetween, times } from '../../geometry/point';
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
    const percent = (pixels: Point) => divided(times(pixels, [100, 100]), pixelsOf(adventure, map));
    return grid && new Squares(percent([grid.size, grid.size]), percent(grid.offset));
  }

  /** The map's own squares, or else those of a usual map. */
  static orUsual(adventure: Adventure, prep: MapPreparation, map: GameMap): Squares {
    const usual: Point = [USUAL_SQUARE, USUAL_SQUARE / mapAspect(adventure, map)];
    return Squares.on(adventure, prep, map) ?? new Squares(usual, [0, 0]);
  }

  #placed(column: number, row: number): Point {
    return this.shift(this.origin, [column, row]);
  }

  /** The nearest middle for something that fills `wide` squares each way. With 0, it is the nearest crossing. */
  snap(at: Point, wide = 1): Point {
    const [column, row] = this.between(this.origin, at);
    const half = wide / 2;
    return this.#placed(Math.round(column - half) + half, Math.round(row - half) + half);
  }

  /** So many squares to the right and down. */
  shift(at: Point, by: Point): Point {
    return plus(at, times(by, this.step));
  }

  /** How many squares to the right and down `to` lies. */
  between(from: Point, to: Point): Point {
    return divided(minus(to, from), this.step);
  }

  /** The squares that a brush `wide` squares across passes over. */
  under(path: readonly Point[], wide: number): Ground[] {
    const stops = path.map((point) => this.between(this.origin, point));
    const dabs = stops.flatMap((to, i) => {
      const from = stops[i - 1] ?? to;
      const steps = Math.ceil(2 * distance(from, to)) || 1;
      return stepsBetween(from, to, steps).map(([x, y]): Point => [Math.round(x - wide / 2), Math.round(y - wide / 2)]);
    });
    const top = dabs.reduce((least, [, row]) => Math.min(least, row), Infinity);
    const rows: Rows = [];
    for (const [column, row] of dabs)
      for (let y = row - top; y < row - top + wide; y++) (rows[y] ??= []).push([column, column + wide]);
    return blocksOf(rows.map(joinRuns)).map(([[left, upper], [right, lower]]) =>
      polygonGround(
        asWritten(
          rectangle(this.#placed(left - LINE, top + upper - LINE), this.#placed(right + LINE, top + lower + LINE)),
        ),
      ),
    );
  }
}
