import type { Point } from '../../contract/adventure';
import type { Ground } from '../../contract/ground';
import { CELL, cellAt, cellsAround, PLAN_SIDE, squaresApart, traverseTo, type FloorPlan } from './floor-plan';
import { Sight } from './sight';

/** In squares: how often the party looks round, and how far it may be nudged off ink that it was placed on. */
const STRIDE = 0.5;
const NUDGE = 0.6;

/** One drag of the party's marker. The party follows the pointer as far as walls let it, and looks round as it goes. */
export class Walk {
  /** The cell that it stands in. */
  at: number;
  /** The cell that keeps it from the pointer, if any does. */
  stoppedBy: number | null = null;
  #lookedFrom: number;

  /** `reach` is that of its light, in squares. */
  constructor(
    private readonly plan: FloorPlan,
    readonly sight: Sight,
    from: Point,
    private readonly reach: number,
  ) {
    this.at = this.#lookedFrom = nearestFloor(plan, cellAt(from));
    sight.lookFrom(this.at, reach);
  }

  goTowards(point: Point): void {
    const goal = cellAt(point);
    // It slides along a wall, so that a corner cut in haste doesn't hold it up.
    for (let tries = 0; tries < 3 && this.#advance(goal) !== null; tries++) {
      this.#advance(this.at - (this.at % PLAN_SIDE) + (goal % PLAN_SIDE));
      this.#advance(goal - (goal % PLAN_SIDE) + (this.at % PLAN_SIDE));
    }
    this.stoppedBy = this.#advance(goal);
  }

  /** Looks round once more from where it ends. */
  finish(): Ground[] {
    this.sight.lookFrom(this.at, this.reach);
    return this.sight.ground();
  }

  /** Goes in a straight line, and gives the cell that stopped it. */
  #advance(goal: number): number | null {
    let obstacle: number | null = null;
    traverseTo(this.at, goal, (cell) => {
      if (this.plan.cells[cell] !== CELL.floor) obstacle = cell;
      else this.#stepTo(cell);
      return obstacle === null;
    });
    return obstacle;
  }

  #stepTo(cell: number): void {
    this.at = cell;
    if (squaresApart(this.plan, cell, this.#lookedFrom) < STRIDE) return;
    this.#lookedFrom = cell;
    this.sight.lookFrom(cell, this.reach);
  }
}

function nearestFloor(plan: FloorPlan, from: number): number {
  const floor = cellsAround(plan, from, NUDGE).filter((cell) => plan.cells[cell] === CELL.floor);
  return floor.sort((a, b) => squaresApart(plan, from, a) - squaresApart(plan, from, b))[0] ?? from;
}
