import { combineRules } from '../core/combine-rules';
import { addedMapsFeature } from '../features/added-maps';
import { additionsFeature } from '../features/additions';
import { areasFeature } from '../features/areas';
import { clocksFeature } from '../features/clocks';
import { diceFeature } from '../features/dice';
import { exportFeature } from '../features/export';
import { fightFeature } from '../features/fight';
import { lightsFeature } from '../features/lights';
import { logFeature } from '../features/log';
import { mapFeature } from '../features/map';
import { monstersFeature } from '../features/monsters';
import { notesFeature } from '../features/notes';
import { partyFeature } from '../features/party';
import { peopleFeature } from '../features/people';
import { savesFeature } from '../features/saves';
import { screenFeature } from '../features/screen';
import { searchFeature } from '../features/search';
import { systemFeature } from '../features/system';
import { tablesFeature } from '../features/tables';
import { termsFeature } from '../features/terms';
import { ticksFeature } from '../features/ticks';
import { timeFeature } from '../features/time';
import { timerFeature } from '../features/timer';
import { tokensFeature } from '../features/tokens';
import { treasureFeature } from '../features/treasure';
import { turnsFeature } from '../features/turns';
import { walkingFeature } from '../features/walking';
import type { BlockNode, DrawnNode, Feature } from '../ui/app';
import { pageFeature } from './page-feature';

/** Their order is that of their buttons, panels, commands and layers. The map comes before what is drawn on it. */
const FEATURE_TABLE = [
  // First, so that after a rebuild the others find their ids in the file.
  additionsFeature,
  systemFeature,
  logFeature,
  lightsFeature,
  timeFeature,
  treasureFeature,
  clocksFeature,
  turnsFeature,
  timerFeature,
  ticksFeature,
  tablesFeature,
  partyFeature,
  walkingFeature,
  areasFeature,
  mapFeature,
  addedMapsFeature,
  screenFeature,
  monstersFeature,
  termsFeature,
  fightFeature,
  tokensFeature,
  diceFeature,
  peopleFeature,
  notesFeature,
  searchFeature,
  exportFeature,
  savesFeature,
  pageFeature,
] as const;

type Listed = (typeof FEATURE_TABLE)[number];
type NodesIn<One, Part extends keyof Feature> = One extends Record<Part, infer ByNode> ? keyof ByNode : never;
interface Lacking {
  prose: Exclude<DrawnNode['type'], NodesIn<Listed, 'prose'>>;
  blockWords: Exclude<BlockNode['type'], NodesIn<Listed, 'blockWords'>>;
}
type Forgotten = Lacking[keyof Lacking];

/** A kind of node that no listed feature draws, or gives search the words of, is a type error here, which names it. */
export const FEATURES: readonly Feature[] = FEATURE_TABLE satisfies [Forgotten] extends [never] ? unknown : Forgotten;

export const rulesOf = (features: readonly Feature[]) => combineRules(features.flatMap(({ rules }) => rules ?? []));

export const RULES = /* @__PURE__ */ rulesOf(FEATURES);
