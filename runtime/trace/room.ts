import { distance, plus } from '../geometry/point';
import { floorBeside } from './beside';
import { contourOf, isStraggling, simplify } from './contour';
import { floorRound } from './find-floor';
import type { RoomFloor } from './floor';
import { withFurniture } from './furniture';
import { isInBox, sideOf, type Spot } from './mask';
import { withWalls } from './outline';
import { ownFloor } from './own-floor';
import { largestOf, piecesOf } from './pieces';
import { shareFloor } from './share';
import type { Survey } from './survey';

export interface Room {
  corners: Spot[];
  /** From 0 to 1. */
  doubt: number;
}

/** The most wall that an outline takes in, in pixels. */
export const thickestWall = ({ grey }: Survey) => Math.ceil(sideOf(grey) * 0.01);

const NEIGHBOURS_ASKED = 3;

/** The outline of the room that a pin is in or beside, with its walls, less what belongs to the other pins. */
export function roomAt(survey: Survey, pin: Spot, others: Spot[]): Room | null {
  const floor = ownFloor(survey, pin, others);
  if (floor) return outlineRound(survey, floor, pin, others);
  const beside = survey.isOnPaper(pin) ? floorBeside(survey, pin, others) : null;
  return beside && outlineRound(survey, beside.floor, beside.pin, others);
}

function outlineRound(survey: Survey, bare: RoomFloor, pin: Spot, others: Spot[]): Room | null {
  // Furniture makes no long lines, so what they shut off is another room.
  const floor = bare.plan === survey.lines ? bare : withFurniture(bare);
  const shown = withWalls(floor, thickestWall(survey));
  const neighbours = others
    .toSorted((a, b) => distance(a, pin) - distance(b, pin))
    .filter((other, n) => n < NEIGHBOURS_ASKED || isInBox(floor.box, other))
    .map((other) => ({ pin: other, floor: floorRound(survey, other) }));
  const isShared = shareFloor(shown, floor, pin, neighbours);
  const contour = contourOf(shown, largestOf(piecesOf(shown, 1))?.runs[0]);
  const corners = simplify(contour).map((corner) => plus(corner, [floor.box.left, floor.box.top]));
  if (corners.length < 3) return null;
  const isGuess = isShared || floor.cutShort || (floor.open > 0.05 && isStraggling(corners));
  return { corners, doubt: Math.min(1, floor.open * 1.3 + floor.faint * 0.5 + (isGuess ? 0.5 : 0)) };
}
