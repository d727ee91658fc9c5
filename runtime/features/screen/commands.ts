import type { AppOf, Command } from '../../ui/app';
import { doesAct } from '../../ui/command';
import { screenRules } from './rules';
import { SendDialog } from './send-dialog';
import { sendSelection } from './send-selection';

export const screenCommands: Command<AppOf<typeof screenRules>>[] = [
  { id: 'players', name: 'players', does: 'Open the player screen', key: 'P', run: ({ players }) => players.open() },
  {
    id: 'blank',
    name: 'blank',
    does: 'Blank the player screen, or bring it back',
    key: 'B',
    run: doesAct({ type: 'toggleBlank' }),
  },
  {
    id: 'freeze',
    name: 'freeze',
    does: 'Freeze the player screen, or let it go',
    key: 'F',
    run: doesAct({ type: 'toggleFrozen' }),
  },
  {
    id: 'send-words',
    name: 'send words',
    does: 'Send the selected words, or type some',
    key: 'S',
    run: (app) => sendSelection(app) || (app.dialog.value = SendDialog),
  },
  {
    id: 'clear-text',
    name: 'clear text',
    does: 'Take the words off the player screen',
    available: ({ game }) => !!game.session.value.screen.text,
    run: doesAct({ type: 'clearText' }),
  },
  {
    id: 'back-to-map',
    name: 'back to map',
    does: 'Take the picture off the player screen',
    available: ({ game }) => !!game.session.value.screen.image,
    run: doesAct({ type: 'backToMap' }),
  },
];
