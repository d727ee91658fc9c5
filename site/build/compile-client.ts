import { loadPart } from '../common/parts';
import { serveParts } from '../common/worker-parts';
import { keptBestiary } from './kept-bestiary';
import type { JobName, JobRequest, Jobs, Progress, Reply } from './messages';
import { helpWorker, type HelpRequest } from './page-help';

interface RunOptions {
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

let address: string | undefined;

/** A page opened from disk can start a worker only from a blob. */
async function workerAddress(): Promise<string> {
  const code = await loadPart('worker');
  return (address ??= URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));
}

/**
 * Runs the compiler off the page's thread. One worker waits between jobs, with its code warm and its cache full.
 * A job that finds it busy starts another, so no job waits for another, and stopping one harms none.
 */
export class CompileClient {
  /** The GM has skipped the reading of keys. That holds for every job, until other files are picked. */
  skipsKeys = false;
  #idle: Worker | undefined;
  #running = 0;
  #isClosed = false;

  /** Readies a worker while the GM is still choosing. If that fails, the first job tries again and says so. */
  async warmUp(): Promise<void> {
    void keptBestiary();
    const code = await workerAddress().catch(() => null);
    if (!code || this.#idle || this.#running > 0) return;
    const worker = this.#start(code);
    worker.postMessage('warm up');
    this.#rest(worker);
  }

  async run<Name extends JobName>(
    job: Name,
    input: Jobs[Name]['input'],
    options: RunOptions = {},
  ): Promise<Jobs[Name]['output']> {
    this.#running++;
    try {
      const [code, bestiary] = await Promise.all([workerAddress(), keptBestiary()]);
      options.signal?.throwIfAborted();
      const worker = this.#idle ?? this.#start(code);
      this.#idle = undefined;
      const output = await ask(worker, { job, input, bestiary }, options, this);
      this.#rest(worker);
      return output;
    } finally {
      this.#running--;
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#idle?.terminate();
    this.#idle = undefined;
  }

  #start(code: string): Worker {
    const worker = new Worker(code);
    worker.addEventListener('error', () => {
      if (this.#idle === worker) this.#idle = undefined;
      worker.terminate();
    });
    serveParts(worker, (error) => worker.dispatchEvent(new ErrorEvent('error', { error })));
    return worker;
  }

  #rest(worker: Worker): void {
    if (this.#idle || this.#isClosed) worker.terminate();
    else this.#idle = worker;
  }
}

/** A worker that fails or is stopped is ended, so it leaves nothing behind. */
async function ask<Name extends JobName>(
  worker: Worker,
  request: JobRequest<Name>,
  { onProgress, signal }: RunOptions,
  client: CompileClient,
): Promise<Jobs[Name]['output']> {
  const listening = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(new Error('stopped')), { signal: listening.signal });
      worker.onerror = ({ error, message }) =>
        reject(error instanceof Error ? error : new Error(message || 'the worker did not start'));
      worker.onmessageerror = () => reject(new Error('the result could not be received'));
      // pdfjs and the requests for parts send messages of other kinds.
      worker.onmessage = ({ data, ports }: MessageEvent<Reply<Name> | HelpRequest>) => {
        if (data.kind === 'help') helpWorker(data, ports[0], client.skipsKeys);
        else if (data.kind === 'done') resolve(data.output);
        else if (data.kind === 'progress' && !signal?.aborted) onProgress?.(data.progress);
        else if (data.kind === 'crash') reject(Object.assign(new Error(data.message), { name: data.name }));
      };
      worker.postMessage(request);
    });
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    listening.abort();
  }
}

/** The home page's, which it hands to the editor. */
export const compileClient = new CompileClient();
