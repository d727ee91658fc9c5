import type { Desk } from './desk';
import { sendSelection } from './direct/send-selection';

interface Shortcut {
  key: string;
  does: string;
  run: (desk: Desk) => void;
  /** Whether holding the key down does it again. */
  repeats?: boolean;
}

export const SHORTCUTS: Shortcut[] = [
  { key: 'T', does: 'Next turn', run: (desk) => desk.game.act({ type: 'nextTurn' }) },
  { key: 'P', does: 'Open the player screen', run: (desk) => desk.players.open() },
  {
    key: 'B',
    does: 'Blank the player screen, or bring it back',
    run: (desk) => desk.game.act({ type: 'toggleBlank' }),
  },
  { key: 'F', does: 'Freeze the player screen, or let it go', run: (desk) => desk.game.act({ type: 'toggleFrozen' }) },
  {
    key: 'S',
    does: 'Send the selected words, or type some',
    run: (desk) => sendSelection(desk) || (desk.dialog.value = 'send'),
  },
  { key: '[', does: 'Previous area', run: (desk) => desk.step(-1), repeats: true },
  { key: ']', does: 'Next area', run: (desk) => desk.step(1), repeats: true },
  { key: 'Escape', does: 'Close the stat blocks', run: (desk) => (desk.statBlocks.value = []) },
  { key: '?', does: 'List the shortcuts', run: (desk) => (desk.dialog.value = 'help') },
];

const TYPING =
  'input:not([type=checkbox], [type=radio], [type=range], [type=file]), textarea, select, [contenteditable]';

function isForUs(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.isComposing || document.querySelector('dialog[open]')) return false;
  if (event.target instanceof Element && event.target.closest(TYPING)) return false;
  // Many keyboards need AltGr (Ctrl and Alt) or Option to type a bracket.
  const typesSymbol = event.altKey && /^[[\]]$/.test(event.key);
  return !event.metaKey && (typesSymbol || (!event.ctrlKey && !event.altKey));
}

export function listenForShortcuts(desk: Desk): void {
  addEventListener('keydown', (event) => {
    const shortcut = SHORTCUTS.find(({ key }) => key.toLowerCase() === event.key.toLowerCase());
    if (!shortcut || !isForUs(event) || (event.repeat && !shortcut.repeats)) return;
    event.preventDefault();
    shortcut.run(desk);
  });
}
