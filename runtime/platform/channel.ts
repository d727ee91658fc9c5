import { screenName } from '../contract/player-messages';
import { attempt } from './storage';

/** WebKit's channels don't reach between local files, and some settings forbid them: `postMessage` covers both. */
export const openChannel = (adventure: string) => attempt(() => new BroadcastChannel(screenName(adventure)));
