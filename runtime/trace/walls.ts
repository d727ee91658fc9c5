import { memoize } from '../contract/memoize';
import { withoutDashes } from './dashes';
import { quantile, union, type Plane, type Spot } from './mask';
import { plansOf } from './readings';
import type { Survey } from './survey';
import { groundAt } from './tones';

const joined = memoize(union);

/** Whether the ground is painted in a pattern, which the weakest ink would turn into walls. */
function isPatterned({ grey }: Survey, spot: Spot): boolean {
  const ground = groundAt(grey, spot, 0.025);
  return quantile(ground, 0.75) < 200 && quantile(ground, 0.75) - quantile(ground, 0.25) >= 8;
}

/** What stops sight from a spot. On a plain floor that is any line, so that the thinnest door is shut. */
export function wallsAt(survey: Survey, spot: Spot): Plane | null {
  const reading = survey.readingAt(spot);
  if (!isPatterned(survey, spot) && !(survey.isPainted && survey.usualFloor < 160)) {
    const [plan] = plansOf(reading, spot);
    return plan ? withoutDashes(plan, survey.grid) : null;
  }
  const [, firm, solid] = plansOf(reading, null);
  const paper = survey.silhouette?.walls;
  return paper && solid ? joined(solid.walls, paper) : (firm?.walls ?? null);
}
