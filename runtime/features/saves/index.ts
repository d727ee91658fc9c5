import type { Feature } from '../../ui/app';
import { SaveAlerts } from './alerts';
import { startAutosave } from './autosave';
import { PartyName, SaveButtons } from './buttons';
import { saveCommands } from './commands';
import { warnBeforeLosingPlay } from './files';
import { keepDoubts } from './keep-doubts';
import { listenForSessions } from './load-session';
import { openCarriedGame } from './other-game';

export const savesFeature = {
  commands: saveCommands,
  slots: { barTitle: PartyName, barButtons: SaveButtons, alerts: SaveAlerts },
  start(app) {
    startAutosave(app.game);
    keepDoubts(app);
    warnBeforeLosingPlay(app.game);
    openCarriedGame(app.game);
    listenForSessions(app);
  },
} satisfies Feature;
