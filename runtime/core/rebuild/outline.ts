import type { Adventure } from '../../contract/adventure';
import { memoize } from '../../contract/memoize';
import { makeOutline, type PageAdventure } from '../../contract/outline/make-outline';
import type { Outline } from '../../contract/outline/schema';
import { asBuilt } from '../additions';

/** The editor's preview carries none, and nor does a served page of release 0.1. */
const keptOutline = memoize((adventure: PageAdventure) => adventure.outline ?? makeOutline(adventure));

/** The GM's additions are not in it, so a rebuild leaves their ids alone. */
export const outlineOf = (played: Adventure): Outline => keptOutline(asBuilt(played));
