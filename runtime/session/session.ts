import * as v from 'valibot';
import { areaFields } from './areas';
import { cameraFields } from './camera';
import { clockFields } from './clocks';
import { fightFields } from './fight-state';
import { fogFields } from './fog';
import { freezeFields } from './freeze';
import { gridFields } from './grid';
import { houseRuleFields } from './house-rules';
import { lightFields } from './lights';
import { logFields } from './log';
import { markerFields } from './markers';
import { partyFields } from './party';
import { noteFields } from './notes';
import { liftFields, patchFields } from './patches';
import { pinFields } from './pins';
import { procedureFields } from './procedures';
import { rollFields } from './rolls';
import { screenFields } from './screen';
import { shapeFields } from './shapes';
import { shownFields } from './shown';
import { timerFields } from './timer';
import { trackerFields } from './trackers';
import { turnFields } from './turns';

/** Each feature owns its fields, with their defaults and their saved form. */
export const playSchema = v.object({
  ...areaFields,
  ...cameraFields,
  ...clockFields,
  ...fightFields,
  ...fogFields,
  ...freezeFields,
  ...liftFields,
  ...lightFields,
  ...logFields,
  ...markerFields,
  ...partyFields,
  ...procedureFields,
  ...noteFields,
  ...rollFields,
  ...screenFields,
  ...shownFields,
  ...timerFields,
  ...trackerFields,
  ...turnFields,
});

/** What the GM made ready. It belongs to the adventure, and outlives "reset". */
export const preparationSchema = v.object({
  ...gridFields,
  ...houseRuleFields,
  ...patchFields,
  ...pinFields,
  ...shapeFields,
});

export type Play = v.InferOutput<typeof playSchema>;
export type Preparation = v.InferOutput<typeof preparationSchema>;

export interface Session extends Play {
  prep: Preparation;
}

export const newPlay = (): Play => v.parse(playSchema, {});
export const newPreparation = (): Preparation => v.parse(preparationSchema, {});
