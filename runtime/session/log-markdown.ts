import type { Adventure } from '../contract/adventure';
import { byId, entryTitle } from '../contract/lookup';
import { byEvening, dayOf, runsOf } from './evenings';
import type { LogEntry } from './log';
import type { Session } from './session';

/** What Markdown would take for markup: anywhere, or at the start of a line as in `- ` and `3. `. */
const escaped = (text: string) =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>~&#]/g, '\\$&')
    .replace(/^(\d+(?=[.)])|(?=[-+]))/, '$1\\');

function line({ kind, text }: LogEntry): string {
  const words = escaped(text);
  return `- ${kind === 'warning' ? `**${words}**` : kind === 'note' ? `*${words}*` : words}`;
}

/** The log by evening and turn, and then the GM's notes on areas. */
export function logMarkdown(adventure: Adventure, { log, notes }: Session): string {
  const evenings = byEvening(log).flatMap((evening, i) => [
    `## Evening ${i + 1}: ${dayOf(evening[0].at)}`,
    ...runsOf(evening, (earlier, later) => earlier.turn !== later.turn).flatMap((turn) => [
      `### Turn ${turn[0].turn}`,
      turn.map(line).join('\n'),
    ]),
  ]);
  const written = notes.flatMap(({ id, title, text }) => {
    const entry = byId(adventure.entries, id);
    return [`### ${escaped(entry ? entryTitle(entry) : title)}`, text.trim()];
  });
  const blocks = [
    `# ${escaped(adventure.title)}: log`,
    ...(evenings.length > 0 ? evenings : ['Nothing has happened yet.']),
    ...(written.length > 0 ? ['## Notes', ...written] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}
