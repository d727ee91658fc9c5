import type { Node } from 'unist';
import type { Code } from './codes';
import type { CompileCache } from './cache';
import { slipOf } from './names';
import { makeProblem, type Problem, type Slip } from './problem';

/** A Markdown file, decoded, with `\n` line ends and no byte order mark. */
export interface Note {
  path: string;
  text: string;
}

/** A line, counted from 1 through all the notes laid end to end. So one number tells both file and line. */
export type Line = number;

export interface SourceNote extends Note {
  lines: string[];
  first: Line;
}

/** -1 for a blank line. */
export const indentOf = (text: string) => text.search(/\S/);

export const lineOf = (node: Node): Line => node.position?.start.line ?? 0;

/** A position for a node that we make, so that it too knows where it came from. */
export const positionAt = (line: Line) => ({
  start: { line, column: 1, offset: 0 },
  end: { line, column: 1, offset: 0 },
});

/** A problem whose slip has yet to be found on its line. */
export type Reported = Problem & { slip?: Slip };

/** Each compares a wrong name with every right one, so thousands would take minutes. */
const MOST_GUESSES = 500;

const IN_WORD = /[\p{L}\p{N}]/u;

/** Where the words stand whole in the line. With markup among them they don't, and there is no fix. */
function fixOf(slip: Slip | undefined, text: string): Pick<Problem, 'fix'> {
  if (!slip?.typed || slip.typed === slip.meant) return {};
  for (let column = text.indexOf(slip.typed); column >= 0; column = text.indexOf(slip.typed, column + 1)) {
    const beside = text.charAt(column - 1) + text.charAt(column + slip.typed.length);
    if (!IN_WORD.test(beside)) return { fix: { ...slip, column } };
  }
  return {};
}

/** The adventure's text, and the problems found in it. */
export class Source {
  readonly notes: SourceNote[];
  private readonly found: Reported[] = [];
  private guessesLeft = MOST_GUESSES;

  constructor(
    notes: readonly Note[],
    readonly cache?: CompileCache,
  ) {
    let next = 1;
    this.notes = notes.map((note) => {
      const [lines, first] = [note.text.split('\n'), next];
      next += lines.length;
      return { ...note, lines, first };
    });
  }

  noteAt(line: Line): SourceNote | undefined {
    return this.notes.findLast((note) => note.first <= line) ?? this.notes[0];
  }

  place(line: Line): { file: string; line: number } {
    const note = this.noteAt(line);
    return { file: note?.path ?? '', line: Math.max(1, line - (note?.first ?? 1) + 1) };
  }

  text(line: Line): string {
    const note = this.noteAt(line);
    return note?.lines[line - note.first] ?? '';
  }

  /** The known name that this one is a slip for. */
  guess(typed: string, known: () => Iterable<string>): Slip | undefined {
    return this.guessesLeft-- > 0 ? slipOf(typed, known()) : undefined;
  }

  report(code: Code, line: Line, message: string, slip?: Slip): void {
    this.found.push(makeProblem({ code, ...this.place(line), message, slip }));
  }

  /** Ours and the others, once each, in reading order, with the text of their lines. */
  problems(others: readonly Reported[]): Problem[] {
    const notes = new Map(this.notes.map((note) => [note.path, note]));
    const order = ({ file }: Problem) => notes.get(file)?.first ?? 0;
    const distinct = new Map(
      [...others, ...this.found].map((p) => [JSON.stringify([p.file, p.line, p.code, p.message]), p]),
    );
    return [...distinct.values()]
      .sort((a, b) => order(a) - order(b) || a.line - b.line)
      .map(({ slip, ...problem }) => {
        const text = notes.get(problem.file)?.lines[problem.line - 1];
        const source = problem.source ?? text?.slice(0, 500);
        return source === undefined ? problem : { ...problem, source, ...fixOf(slip, text ?? '') };
      });
  }
}
