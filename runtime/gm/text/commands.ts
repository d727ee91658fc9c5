import type { Command } from '../command';
import { enterRoom } from './enter-room';
import { AllNotes, writeNote } from './notes';
import { DiceBox } from '../tools/dice-box';
import { Search } from '../search/search';

export const readerCommands: Command[] = [
  {
    name: 'search',
    does: 'Search',
    key: ['/', 'Ctrl+K'],
    whileTyping: true,
    run: (desk) => (desk.dialog.value = Search),
  },
  {
    name: 'enter room',
    does: 'Enter this room',
    key: 'Shift+E',
    available: (desk) => desk.entry.value?.kind === 'area',
    run: (desk) => enterRoom(desk, true),
  },
  { name: 'dice box', does: 'Roll any dice', key: 'D', run: (desk) => (desk.dialog.value = DiceBox) },
  { name: 'write a note', does: 'Write a note on this area', key: 'N', run: writeNote },
  { name: 'all notes', inMenu: true, run: (desk) => (desk.dialog.value = AllNotes) },
];
