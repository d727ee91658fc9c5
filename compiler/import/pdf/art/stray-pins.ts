import { splitMapLine, writeMapLine } from '../../../../runtime/contract/map-block';
import { compile } from '../../../compile';
import type { Folder, Job } from '../../importer';
import { filesOf, openImported } from '../../open';

/** `4: 45.8, 6.9` */
const PIN = /: [\d.]+, [\d.]+$/;

/**
 * Not every number or name on a map is an area's, and an area's name stands for its key. Only the finished text can
 * say, so this is the import's last step. Gives the note's lines, with those pins mended or gone.
 */
export async function withoutStrayPins<Line extends { text: string }>(
  lines: Line[],
  pictures: Folder,
  doubt: Job['doubt'],
): Promise<Line[]> {
  if (!lines.some(({ text }) => PIN.test(text))) return lines;
  const note = lines.map(({ text }) => text).join('\n');
  const { report } = await compile(await openImported(filesOf({ 'book.md': note, ...pictures })));
  const stray = new Set(report.problems.filter(({ code }) => code === 'pin-no-area').map(({ line }) => line - 1));
  const numbers = new Set<string>();
  const kept = lines.flatMap((line, i) => {
    if (!stray.has(i)) return line;
    const { label, value } = splitMapLine(line.text);
    const [area, namesake] = report.areas.filter(({ name }) => name.toLowerCase() === label.toLowerCase());
    if (area && !namesake) return { ...line, text: writeMapLine(area.id, value.trim()) };
    // Most names on a map are no area's, so only numbers are worth a doubt.
    if (!/\p{L}{3}/u.test(label)) numbers.add(label);
    return [];
  });
  if (numbers.size > 0) {
    doubt(`No area was found for these numbers on the maps, so they have no pins: ${[...numbers].join(', ')}.`);
  }
  return kept;
}
