import type { Ground } from '../../contract/ground';
import type { AreaId } from '../../contract/ids';
import type { Run } from '../../geometry/cells';
import { groundFromRows } from '../../geometry/ground';
import { areaAt, CELL, PLAN_SIDE, squaresApart, traverse, type FloorPlan } from './floor-plan';

/** In squares: how much of a thick wall the party sees. */
const WALL_FACE = 0.25;

/** The cells that the party has seen on one walk. */
export class Sight {
  readonly #seen = new Uint8Array(PLAN_SIDE * PLAN_SIDE);

  /** `mayLookInto` guards the areas on a traced plan, where a gap in a wall may be the tracer's mistake. */
  constructor(
    private readonly plan: FloorPlan,
    private readonly mayLookInto: (area: AreaId) => boolean,
  ) {}

  /** Adds all that can be seen from the cell, as far as `reach` squares. */
  lookFrom(eye: number, reach: number): void {
    const { plan } = this;
    const { cells, areaCells } = plan;
    if (cells[eye] !== CELL.floor) return;
    const isHidden = [
      false,
      ...plan.areas.map((id) => plan.isTraced && id !== areaAt(plan, eye) && !this.mayLookInto(id)),
    ];
    const face = WALL_FACE * Math.min(...plan.square);
    let depth = 0;
    const visit = (cell: number): boolean => {
      const kind = cells[cell];
      const isClear = (kind === CELL.floor || kind === CELL.window) && depth === 0 && !isHidden[areaCells[cell] ?? 0];
      const isFace = kind === CELL.ink && ++depth <= face;
      if (!(isClear || isFace) || squaresApart(plan, eye, cell) > reach) return false;
      this.#seen[cell] = 1;
      return true;
    };
    function cast(across: number, down: number): void {
      depth = 0;
      traverse(eye, across, down, visit);
    }
    const [width = 0, height = 0] = plan.square.map((side) => Math.min(PLAN_SIDE, Math.ceil(side * reach)));
    for (const side of [-1, 1]) {
      for (let x = -width; x <= width; x++) cast(x, side * height);
      for (let y = -height; y <= height; y++) cast(side * width, y);
    }
    this.#seen[eye] = 1;
  }

  ground(): Ground[] {
    return groundFromRows(Array.from({ length: PLAN_SIDE }, (_, y) => this.#runsIn(y)));
  }

  #runsIn(y: number): Run[] {
    const row = this.#seen.subarray(y * PLAN_SIDE, (y + 1) * PLAN_SIDE);
    const runs: Run[] = [];
    for (let from = row.indexOf(1); from >= 0;) {
      const to = row.indexOf(0, from);
      runs.push([from, to < 0 ? PLAN_SIDE : to]);
      from = to < 0 ? -1 : row.indexOf(1, to);
    }
    return runs;
  }
}
