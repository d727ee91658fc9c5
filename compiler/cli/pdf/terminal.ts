import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import type { ImportOptions } from '../../internal';

const CLEAR_LINE = '\r\x1b[K';
/** In milliseconds: a log gets a line only this often, and a quick import gives it none. */
const LOG_EVERY = 3000;

/** One line that is rewritten, in a terminal. `clear` it before printing anything else. */
export function progressLine(): { onProgress: ImportOptions['onProgress']; clear: () => void } {
  const { stderr } = process;
  let logged = Date.now();
  return {
    onProgress({ step, share }) {
      const line = share ? `${step} (${Math.round(share * 100)}%)` : step;
      if (stderr.isTTY) stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
      else if (Date.now() - logged > LOG_EVERY) {
        logged = Date.now();
        stderr.write(`${line}\n`);
      }
    },
    clear() {
      if (stderr.isTTY) stderr.write(CLEAR_LINE);
    },
  };
}

/** What is typed is not shown. Empty if nothing was. */
export function askPassword(question: string): Promise<string> {
  const unseen = new Writable({ write: (_text, _encoding, done) => done() });
  const keys = createInterface({ input: process.stdin, output: unseen, terminal: true });
  process.stderr.write(question);
  return new Promise((resolve) => {
    keys.on('line', (line) => {
      resolve(line);
      keys.close();
    });
    keys.on('close', () => {
      process.stderr.write('\n');
      resolve('');
    });
    keys.on('SIGINT', () => {
      keys.close();
      process.kill(process.pid, 'SIGINT');
    });
  });
}
