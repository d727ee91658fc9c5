import { wholeBuilding } from './building';
import { contourOf, isStraggling, simplify } from './contour';
import { shrink } from './distance';
import { floorAt, guessed, type RoomFloor } from './floor';
import { withFurniture } from './furniture';
import { areaOf, breadthOf, crop, maskOf, without, type Plane, type Spot } from './mask';
import { boundsOf } from './pieces';
import { planner } from './plan';
import { bestFloor, grownFrom, isClosed, isFragment, isSmall, plansOf } from './readings';
import type { Survey } from './survey';

/** Ink this weak is wall only where nothing stronger closes a room. */
const FAINT_LEVEL = 9;
/** With more of it inked than this, a floor's own pattern can pass for walls. */
const TEXTURED = 0.1;
/** How many times its bare floor a room may be with what stands along its walls. */
const SHELVES = 1.12;

const isTile = ({ grid }: Survey, { area }: RoomFloor) => grid?.kind === 'squares' && area < 2.5 * grid.size ** 2;

function shareInked({ box, mask, area }: RoomFloor, ink: Plane): number {
  return (
    areaOf(
      without(
        mask,
        maskOf(crop(ink, box), (strength) => strength < 30),
      ),
    ) / area
  );
}

/** Whether a long, straight line, nearly as strong as ink can be, runs through the floor. It may be a wall. */
function isCrossed({ box, mask }: RoomFloor, ink: Plane): boolean {
  const longest = breadthOf(boundsOf(mask)) * 0.3;
  const inner = shrink(mask, 7).data;
  const { data, width } = crop(ink, box);
  const down = new Uint16Array(width);
  for (let i = 0, across = 0; i < data.length; i++) {
    const isLine = inner[i] && (data[i] ?? 0) > 70;
    const column = i % width;
    across = isLine ? across + 1 : 0;
    down[column] = isLine ? (down[column] ?? 0) + 1 : 0;
    if (across > longest || (down[column] ?? 0) > longest) return true;
  }
  return false;
}

function inkedFloor(survey: Survey, pin: Spot): RoomFloor | null {
  // Where floors have a tone of their own, paper is outside even when rooms close round it.
  if (survey.isPainted && survey.isOnPaper(pin)) return null;
  const reading = survey.readingAt(pin);
  const inked = bestFloor(pin, plansOf(reading, pin));
  const isWhole = inked && !isTile(survey, inked);
  const isWalled = isWhole && !isFragment(inked);
  if (isWalled && inked.open < 0.15) return inked;
  const whole = survey.silhouette && floorAt(survey.silhouette, pin);
  if (!whole || whole.rim > 0.02 || whole.open > 0.65) return inked;
  if (isWhole && shareInked(whole, inked.plan.ink) < TEXTURED) return inked;
  // The silhouette knows nothing of the walls inside it.
  const mayHoldWall = !reading || isCrossed(whole, reading.ink) || (!!isWalled && whole.area > inked.area * 1.6);
  return { ...whole, cutShort: whole.cutShort || mayHoldWall, isSilhouette: true };
}

/** The floor between straight lines, unless the tones close more. */
function betterOf(inked: RoomFloor | null, lined: RoomFloor | null): RoomFloor | null {
  if (!lined || !isClosed(lined) || lined.open > 0.3) return inked;
  if (!inked) return lined;
  const furnished = withFurniture(inked).area;
  if (lined.area > furnished) return inked.open < 0.1 ? grownFrom(inked, lined) : lined;
  if (isSmall(lined)) return inked;
  if (inked.open > 0.2) return lined;
  // Shelves add a little to a room. More may be a closet, or the rest of a cave.
  if (furnished < lined.area * SHELVES) return inked;
  return inked.area > lined.area * SHELVES ? guessed(inked) : lined;
}

/** A floorboard is no room, nor is a path with no end. */
const isSliver = (floor: RoomFloor) =>
  floor.cutShort || floor.open > 0.3
    ? isStraggling(simplify(contourOf(floor.mask)))
    : isFragment(floor) && isSmall(floor);

function findFloor(survey: Survey, pin: Spot): RoomFloor | null {
  const inked = inkedFloor(survey, pin);
  if (!survey.lines) return inked;
  const room = floorAt(survey.lines, pin);
  const floor = betterOf(inked, room && wholeBuilding(survey, room, pin));
  return floor && !isSliver(floor) ? floor : null;
}

/** The floor round a pin, as far as its walls and doorways. */
export const floorRound = (survey: Survey, pin: Spot) => survey.keptFloor(pin, () => findFloor(survey, pin));

/** The floor that faint lines close, as those of a ruin or of a building on a site plan. */
export function faintFloorRound(survey: Survey, pin: Spot): RoomFloor | null {
  // A grid is as strong as they are, and so is any painted ground.
  const reading = survey.grid || survey.lines || !survey.isOnPaper(pin) ? null : survey.readingAt(pin);
  const floor = reading && floorAt((reading.faintest ??= planner(reading.ink, FAINT_LEVEL))(pin), pin);
  return floor && isClosed(floor) && floor.open < 0.2 ? floor : null;
}
