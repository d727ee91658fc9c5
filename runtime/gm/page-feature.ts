import { resetRules } from '../core/new-game';
import type { Feature } from '../ui/app';
import { applyLook, nextLook, switchTheme } from '../ui/appearance';
import { opensDialog } from '../ui/command';
import { guardDoubleClicks } from '../ui/double-click';
import { Toast } from '../ui/toast';
import { Help, Reset } from './dialogs';
import { ErrorAlert } from './error-alert';
import { returnLostFocus } from './lost-focus';
import { listenForShortcuts } from './shortcuts';

/** What belongs to the page itself, and to no one feature. */
export const pageFeature = {
  rules: resetRules,
  slots: { alerts: ErrorAlert, overlay: Toast },
  commands: [
    {
      id: 'undo',
      name: 'undo',
      does: 'Undo the last act',
      key: 'Ctrl+Z',
      available: ({ game }) => game.history.value.past.length > 0,
      run: ({ game }) => game.undo(),
    },
    {
      id: 'redo',
      name: 'redo',
      key: ['Ctrl+Shift+Z', 'Ctrl+Y'],
      available: ({ game }) => game.history.value.future.length > 0,
      run: ({ game }) => game.redo(),
    },
    { id: 'look', name: 'look', does: 'Switch the page style', run: nextLook },
    { id: 'theme', name: 'theme', does: 'Switch between light and dark', run: switchTheme },
    { id: 'reset', name: 'reset', does: 'Start this adventure afresh', run: opensDialog(Reset) },
    {
      id: 'shortcuts',
      name: 'shortcuts',
      does: 'Help, and this list',
      key: '?',
      run: opensDialog(Help),
    },
  ],
  start(app) {
    applyLook(app);
    listenForShortcuts(app);
    returnLostFocus();
    guardDoubleClicks();
  },
} satisfies Feature;
