import type { Adventure, GameMap } from '../../../contract/adventure';
import { squaresAcross } from './camera';
import type { MapSession } from './state';

/** Across a map with no grid, as most dungeon maps have. */
const USUAL_SQUARES = 40;

/** The side of a square, in percent of the map's width. */
export const squareOn = (adventure: Adventure, session: MapSession, map: GameMap): number =>
  100 / (squaresAcross(adventure, session, map) ?? USUAL_SQUARES);
