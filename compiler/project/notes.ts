import type { Problem } from '../problem';
import { decodeText } from './decode';
import { megabytes, PROJECT_LIMITS } from './limits';
import { fileName } from './paths';
import type { Note, SourceFile } from './project';

export const isMarkdown = (path: string) => /\.(md|markdown|txt)$/i.test(path);

export interface Reading {
  note: Note | null;
  problems: Problem[];
}

export async function readNote(file: SourceFile): Promise<Reading> {
  const failure = (code: string, message: string): Reading => ({
    note: null,
    problems: [{ severity: 'error', code, file: file.path, line: 1, message }],
  });
  if (file.size > PROJECT_LIMITS.noteBytes) {
    const limit = megabytes(PROJECT_LIMITS.noteBytes);
    return failure(
      'note-too-large',
      `This file is over ${limit}. Split it, or save its pictures as files of their own.`,
    );
  }
  const bytes = await file.read().catch(() => null);
  if (!bytes) return failure('note-unreadable', 'This file could not be read. Check that it opens, then try again.');
  const decoded = decodeText(bytes);
  if (!decoded) return failure('note-not-text', 'This file is not plain text. Save it as Markdown, in UTF-8.');
  if (decoded.text.trim() === '') {
    return failure('note-empty', 'This file is empty. Write the adventure in it, with areas such as "### 1. Gate".');
  }
  const note = { path: file.path, text: decoded.text };
  if (decoded.guessedLine === null) return { note, problems: [] };
  const message = 'This file is not UTF-8, so it was read as Windows-1252. If letters look wrong, save it as UTF-8.';
  return {
    note,
    problems: [{ severity: 'note', code: 'encoding-guessed', file: file.path, line: decoded.guessedLine, message }],
  };
}

const PAPERWORK = /^(readme|licen[cs]e|copying|changelog|changes|contributing|credits|todo|ofl|ogl)\b/i;
/** `### 4b. Well`, `## Room 3` */
const KEYED_HEADING = /^#{1,6}[ \t]*(?:\p{L}+ )?[A-Za-z]?\d/mu;
const OUR_BLOCK = /^(?:```|~~~)(?:statblock|perhaps|perchance|clock|pace|map)\b/m;
const FRONT_MATTER = /^\s*---\n([^]*?)\n---/;
const OUR_SETTING = /^(?:map|player.map|look|lights|wandering)\s*:/im;

/** Signs of being the adventure, weightiest first. Length settles a tie. */
function evidence({ path, text }: Note): number[] {
  const settings = FRONT_MATTER.exec(text)?.[1] ?? '';
  const ours = OUR_BLOCK.test(text) || OUR_SETTING.test(settings);
  const titledWithAreas = /^title\s*:/im.test(settings) && KEYED_HEADING.test(text);
  const paperwork = PAPERWORK.test(fileName(path)) && !titledWithAreas;
  const written = KEYED_HEADING.test(text) || ours;
  return [!paperwork && (ours || titledWithAreas), !paperwork, written || !/\.txt$/i.test(path), text.length].map(
    Number,
  );
}

/** The reading most likely to be the adventure. */
export function likeliest(readings: Reading[]): Reading | undefined {
  const ranked = readings.map((reading) => ({ reading, signs: reading.note ? evidence(reading.note) : [-1] }));
  ranked.sort((a, b) => a.signs.map((sign, i) => (b.signs[i] ?? 0) - sign).find(Boolean) ?? 0);
  return ranked[0]?.reading;
}
