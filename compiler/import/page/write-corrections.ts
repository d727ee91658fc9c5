import type { Correction } from '../../../runtime/contract/additions';
import type { Entry } from '../../../runtime/contract/adventure';
import { byId } from '../../../runtime/contract/lookup';
import { asText } from '../../../runtime/contract/markdown-text';
import { correctionOf, replaceRuns } from '../../../runtime/contract/runs';
import type { Folder } from '../importer';
import { hasEntries } from './checks';
import type { Workfolder } from './workfolder';

/** Each costs a compile. */
const MOST_TRIES = 6;
/** In words and spaces. More would often run into markup that leaves no trace in the page, as a dead link does. */
const CONTEXT = 3;

/** Words as Markdown may have them: wrapped, in a quote, or with escapes. */
const patternOf = (words: string) =>
  words.replace(/[^\p{L}\p{N}]/gu, (mark) =>
    mark === ' ' ? String.raw`\s[\s>]*` : String.raw`\\?\u{${mark.codePointAt(0)?.toString(16) ?? ''}}`,
  );

/** Only the words that differ are written, so that the author's line breaks stay. */
function difference({ was, now }: Correction) {
  const old = was.split(/( )/);
  const fresh = now.split(/( )/);
  const shortest = Math.min(old.length, fresh.length);
  let start = 0;
  while (start < shortest && old[start] === fresh[start]) start++;
  let end = 0;
  while (start + end < shortest && old.at(-1 - end) === fresh.at(-1 - end)) end++;
  const parts = [
    old.slice(0, start).slice(-CONTEXT),
    old.slice(start, old.length - end),
    old.slice(old.length - end).slice(0, CONTEXT),
  ];
  return {
    pattern: new RegExp(parts.map((part) => `(${patternOf(part.join(''))})`).join(''), 'gu'),
    typed: fresh.slice(start, fresh.length - end).join(''),
  };
}

function* versionsWith(folder: Workfolder, correction: Correction): Generator<Folder> {
  const start = byId(folder.compiled.entryStarts, correction.entry);
  if (!start) return;
  const text = folder.textOf(start.file);
  const { pattern, typed } = difference(correction);
  pattern.lastIndex = text.split('\n', start.line - 1).join('\n').length;
  const written = typed.replace(/\S(?:.*\S)?/, asText);
  for (const { 0: whole, 1: before = '', 3: after = '', index } of [...text.matchAll(pattern)].slice(0, MOST_TRIES))
    yield {
      ...folder.files,
      [start.file]: text.slice(0, index) + before + written + after + text.slice(index + whole.length),
    };
}

/** Gives those that could not be written in their place. */
export async function writeCorrections(folder: Workfolder, corrections: Correction[]): Promise<Correction[]> {
  const { entries } = folder.adventure;
  const done: Correction[] = [];
  for (const correction of corrections) {
    const expected = entries.map((entry): Entry => {
      const own = [...done, correction].filter((one) => one.entry === entry.id);
      if (own.length === 0) return entry;
      const prose = replaceRuns(entry.prose, (run) => {
        const now = correctionOf(run, own)?.now;
        return now === undefined ? undefined : [now];
      });
      return { ...entry, prose };
    });
    const versions = correction.was ? versionsWith(folder, correction) : [];
    if (await folder.attempt(versions, (after) => hasEntries(after, expected))) done.push(correction);
  }
  return corrections.filter((correction) => !done.includes(correction));
}
