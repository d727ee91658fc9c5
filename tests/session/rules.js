// The rules of every feature, as a served GM's page lists them.
import { newPlay, newPreparation } from '../../runtime/core/new-game';
import { gameFormats } from '../../runtime/core/saves';
import { devicesFeature } from '../../runtime/features/devices';
import { FEATURES, rulesOf } from '../../runtime/gm/features';

export const rules = rulesOf([...FEATURES, devicesFeature]);
export const formats = gameFormats(rules);
export const newSession = () => ({ ...newPlay(rules), prep: newPreparation(rules) });
