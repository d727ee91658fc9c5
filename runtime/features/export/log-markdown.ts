import type { Adventure } from '../../contract/adventure';
import { byId, entryTitle } from '../../contract/lookup';
import { oneLine } from '../../contract/markdown-text';
import { byEvening, dayOf, runsOf } from '../log/evenings';
import type { LogEntry } from '../log/rules';
import type { ExportSession } from './rules';
import { accounts } from './where-things-stand';

/** On one line, and with nothing that Markdown would take for markup. */
const escaped = (text: string) => oneLine(text).replace(/[\\`*_[\]<>~&#]/g, '\\$&');

/** A line that starts `3. ` or `- ` would become a list, and one of `===` would make a heading. */
const escapedLine = (text: string) => escaped(text).replace(/^(\d+(?=[.)])|(?=[-+=|]))/, '$1\\');

/** The GM's own lines and paragraphs are kept. */
const escapedNote = (text: string) =>
  text
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.split('\n').map(escapedLine).join('  \n'))
    .join('\n\n');

function line({ kind, text }: LogEntry): string {
  const words = escapedLine(text);
  return `- ${kind === 'warning' ? `**${words}**` : kind === 'note' ? `*${words}*` : words}`;
}

/** The log by evening and turn, the GM's notes on areas, and then the totals. */
export function logMarkdown(adventure: Adventure, session: ExportSession): string {
  const { log, notes } = session;
  const evenings = byEvening(log).flatMap((evening, i) => [
    `## Evening ${i + 1}: ${dayOf(evening[0].at)}`,
    ...runsOf(evening, (earlier, later) => earlier.turn !== later.turn).flatMap((turn) => [
      `### Turn ${turn[0].turn}`,
      turn.map(line).join('\n'),
    ]),
  ]);
  const written = notes.flatMap(({ id, title, text }) => {
    const entry = byId(adventure.entries, id);
    return [`### ${escaped(entry ? entryTitle(entry) : title)}`, escapedNote(text)];
  });
  const standing = accounts(session).map(([label, text]) => `- **${label}:** ${escaped(text.replaceAll('\n', ' · '))}`);
  const blocks = [
    `# ${escaped(adventure.title)}: log`,
    ...(evenings.length > 0 ? evenings : ['Nothing has happened yet.']),
    ...(written.length > 0 ? ['## Notes', ...written] : []),
    // With notes alone, it would only repeat what stands above.
    ...(session.isTimeKept || session.treasure.length > 0 ? ['## Where things stand', standing.join('\n')] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}
