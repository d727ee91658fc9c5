import type { Command } from '../../ui/app';
import { opensDialog } from '../../ui/command';
import { chooseSessionFile } from './buttons';
import { savePage, saveSession } from './files';
import { PartiesDialog } from './parties-dialog';
import { RestoreDialog } from './restore-dialog';
import { StorageDialog } from './storage-dialog';

export const saveCommands: Command[] = [
  {
    id: 'save-session',
    name: 'save session',
    does: 'Download the game as a session file',
    // The browser's own Ctrl+S would save the page without the game.
    key: 'Ctrl+S',
    whileTyping: true,
    run: ({ game }) => void saveSession(game),
  },
  {
    id: 'load-session',
    name: 'load session',
    does: 'Restore a game from a session file',
    menu: 'saves',
    run: chooseSessionFile,
  },
  {
    id: 'save-page',
    name: 'save page',
    does: 'Download this page with the game inside it',
    menu: 'saves',
    run: ({ game }) => void savePage(game),
  },
  {
    id: 'switch-party',
    name: 'switch party',
    does: 'Keep a game for each of several parties',
    menu: 'saves',
    run: opensDialog(PartiesDialog),
  },
  {
    id: 'restore-points',
    name: 'restore points',
    does: 'Bring back an earlier game',
    menu: 'saves',
    run: opensDialog(RestoreDialog),
  },
  {
    id: 'storage',
    name: 'storage',
    does: 'See what is stored in this browser, and free some room',
    menu: 'saves',
    run: opensDialog(StorageDialog),
  },
  {
    id: 'take-over',
    name: 'take over',
    does: 'Play in this tab',
    available: ({ game }) => game.storage.lock.status.value === 'watching',
    run: ({ game }) => game.storage.lock.takeOver(),
  },
];
