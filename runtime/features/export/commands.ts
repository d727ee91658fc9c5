import { download } from '../../platform/download';
import type { AppOf, Command } from '../../ui/app';
import { opensDialog } from '../../ui/command';
import { fileName } from './file-name';
import { logMarkdown } from './log-markdown';
import { printAdventure } from './printing';
import { RecapDialog } from './recap';
import { exportRules } from './rules';
import { StandingDialog } from './standing';

function exportLog({ game: { adventure, session } }: AppOf<typeof exportRules>): void {
  download(fileName(adventure, 'log.md'), new Blob([logMarkdown(adventure, session.value)], { type: 'text/markdown' }));
}

export const exportCommands: Command<AppOf<typeof exportRules>>[] = [
  {
    id: 'where-things-stand',
    name: 'where things stand',
    menu: 'records',
    run: opensDialog(StandingDialog),
  },
  { id: 'export-log', name: 'export log', does: 'Download the log as Markdown', menu: 'records', run: exportLog },
  {
    id: 'player-recap',
    name: 'player recap',
    does: 'Download what the players were shown',
    menu: 'records',
    run: opensDialog(RecapDialog),
  },
  {
    id: 'print',
    name: 'print',
    does: 'Print the whole adventure',
    key: 'Ctrl+P',
    whileTyping: true,
    menu: 'records',
    run: (app) => void printAdventure(app),
  },
];
