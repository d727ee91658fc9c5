import { renameSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { errorCode } from './failure';

const TRIES = process.platform === 'win32' ? 20 : 1;

/** Windows refuses to rename over a file while a virus scanner or an indexer has it open, which is never for long. */
export async function renameOver(from: string, to: string): Promise<void> {
  for (let left = TRIES - 1; ; left--) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (left === 0 || !/^(?:EPERM|EACCES|EBUSY)$/.test(errorCode(error))) throw error;
      await pause(100);
    }
  }
}
