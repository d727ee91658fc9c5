import { afterwardsCommands } from './afterwards/commands';
import type { Command } from './command';
import { directCommands } from './direct/commands';
import { fightCommands } from './fight/commands';
import { keepCommands } from './keep/commands';
import { mapCommands } from './map/commands';
import { pageCommands } from './page-commands';
import { readerCommands } from './text/commands';
import { toolCommands } from './tools/commands';

/**
 * One list to a feature. The keys, the list of shortcuts, the "more" menu and search all read this.
 * It is a function because some commands open dialogs that list the commands.
 */
export const commandLists = (): Command[][] => [
  toolCommands,
  fightCommands,
  readerCommands,
  // What the players see.
  directCommands,
  mapCommands,
  afterwardsCommands,
  // The page itself.
  keepCommands,
  pageCommands,
];

export const allCommands = (): Command[] => commandLists().flat();
