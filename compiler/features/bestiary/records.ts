import type * as v from 'valibot';
import { makeProblem, type Problem } from '../../core/problem';
import { isRecord } from '../../markdown/plugin-yaml';
import { Damage } from '../../project/damage';
import { decodeText } from '../../project/decode';
import { readValue } from '../../project/json';
import { megabytes } from '../../project/limits';
import type { SourceFile } from '../../project/project';

type Fields = Record<string, unknown>;

interface DataFile {
  path: string;
  text: string;
  records: Fields[];
  isKnown: boolean;
  faults: number;
}

/** Parsed, a file takes several times its size in memory. */
const MOST_BYTES = 30 * 2 ** 20;
const MOST_FAULTS_TOLD = 10;
/** No string holds a line's end, so a comma before one and a bracket is never in a string. */
const TRAILING_COMMA = /,(?=[ \t]*\n\s*[\]}]|\s*[\]}]\s*$)/g;

const lineAt = (text: string, index: number) => text.slice(0, Math.max(0, index)).split('\n').length;

function nameOf(record: Fields): string {
  const { name } = isRecord(record.fields) ? record.fields : record;
  return typeof name === 'string' ? name : '';
}

/** The records of a bestiary's data files. Each format takes those that it knows. */
export class Records {
  readonly problems: Problem[] = [];
  private readonly files: DataFile[] = [];

  async add(file: SourceFile): Promise<void> {
    const { path } = file;
    if (file.size > MOST_BYTES) {
      this.damaged(path, 1, `This file is over ${megabytes(MOST_BYTES)}. Split it.`);
      return;
    }
    const bytes = await file.read().catch(() => null);
    const text = bytes && (await decodeText(bytes))?.text;
    if (!text?.trim()) {
      this.damaged(path, 1, 'This file is empty, or is not text. Fetch it again.');
      return;
    }
    try {
      const data: unknown = JSON.parse(text.replace(TRAILING_COMMA, ' '));
      // An API gives its list as `results`, and a file may hold one monster alone.
      const records = [isRecord(data) && Array.isArray(data.results) ? data.results : data].flat().filter(isRecord);
      this.files.push({ path, text, records, isKnown: false, faults: 0 });
    } catch (error) {
      this.unparsed(path, text, error instanceof Error ? error.message : '');
    }
  }

  /** A damaged record is reported and left out, and the rest of its file is used. */
  take<Schema extends v.GenericSchema>(isOne: (record: Fields) => boolean, schema: Schema): v.InferOutput<Schema>[] {
    return this.files.flatMap((file) =>
      file.records.flatMap((record, i) => {
        if (!isOne(record)) return [];
        file.isKnown = true;
        try {
          return [readValue(schema, record, 'it')];
        } catch (error) {
          if (!(error instanceof Damage)) throw error;
          if (file.faults++ < MOST_FAULTS_TOLD) this.misread(file, nameOf(record), i, error.message);
          return [];
        }
      }),
    );
  }

  /** The files in which no format has found anything. Open5e ships many that play has no use for. */
  unknownFiles(): string[] {
    return this.files
      .filter(({ isKnown, records }) => !isKnown && !String(records[0]?.model).startsWith('api_v2.'))
      .map(({ path }) => path);
  }

  private unparsed(path: string, text: string, cause: string): void {
    const isCutOff = /^\s*[[{]/.test(text) && !/[\]}]\s*$/.test(text.slice(-100));
    // Each engine tells the place in its own way, or quotes the text there.
    const position = /position (\d+)/.exec(cause)?.[1];
    const quoted = /, (?:\.{3})?"([^]+)"(?:\.{3})? is not/.exec(cause)?.[1] ?? '';
    const index = isCutOff ? text.length : Number(position ?? text.indexOf(quoted) + quoted.length / 2);
    const line = Number(/line (\d+)/.exec(cause)?.[1] ?? lineAt(text, index));
    const fault = isCutOff ? 'stops before its end' : 'is not valid JSON at this line';
    this.damaged(path, line, `This bestiary ${fault}, so none of it is used. Mend it, or fetch it again.`);
  }

  private misread({ path, text }: DataFile, name: string, index: number, fault: string): void {
    const line = name ? lineAt(text, text.indexOf(JSON.stringify(name))) : 1;
    const entry = `Entry ${index + 1}${name && ` ("${name.slice(0, 60)}")`}`;
    this.damaged(path, line, `${entry} of this bestiary is left out: ${fault}. Mend it, or fetch the file again.`);
  }

  private damaged(file: string, line: number, message: string): void {
    this.problems.push(makeProblem({ code: 'bestiary-damaged', file, line, message }));
  }
}
