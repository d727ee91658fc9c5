// What the worker can't do for itself when it looks at a map: only the page draws an SVG, and has storage from disk.
import { openDB } from 'idb';
import { loadPart } from '../common/parts';

export interface PageHelp {
  drawSvg(bytes: Uint8Array, width: number, height: number): Promise<ImageBitmap | null>;
  /** In base64. Null once the GM has skipped the reading of keys. */
  keyNetworks(): Promise<string | null>;
  recall(name: string): Promise<unknown>;
  remember(name: string, value: unknown): Promise<unknown>;
}

export interface HelpRequest {
  kind: 'help';
  name: keyof PageHelp;
  given: unknown[];
}

/** In the worker. Where the page fails, the answer is undefined. */
export function askPage<Name extends keyof PageHelp>(name: Name, ...given: Parameters<PageHelp[Name]>) {
  type Answer = Awaited<ReturnType<PageHelp[Name]>> | undefined;
  const { port1, port2 } = new MessageChannel();
  postMessage({ kind: 'help', name, given } satisfies HelpRequest, { transfer: [port2] });
  return new Promise<Answer>((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
  });
}

async function drawSvg(bytes: Uint8Array, width: number, height: number): Promise<ImageBitmap> {
  const picture = new Image(width, height);
  picture.src = URL.createObjectURL(new Blob([bytes as BlobPart], { type: 'image/svg+xml' }));
  await picture.decode().finally(() => URL.revokeObjectURL(picture.src));
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.drawImage(picture, 0, 0, width, height);
  return canvas.transferToImageBitmap();
}

const STORE = 'answers';
/** It is only a cache, so when it is full it starts again. */
const MOST_REMEMBERED = 1000;

async function withStore<T>(use: (database: Awaited<ReturnType<typeof openDB>>) => Promise<T>): Promise<T> {
  const database = await openDB('castellan-site:pictures', 1, { upgrade: (made) => made.createObjectStore(STORE) });
  return use(database).finally(() => database.close());
}

/** In the page. */
export function helpWorker({ name, given }: HelpRequest, port: MessagePort | undefined, skipsKeys: boolean): void {
  const help: PageHelp = {
    drawSvg,
    keyNetworks: async () => (skipsKeys ? null : loadPart('key-networks')),
    recall: (key) => withStore((database) => database.get(STORE, MAP_CODE_HASH + key)),
    remember: (key, value) =>
      withStore(async (database) => {
        if ((await database.count(STORE)) >= MOST_REMEMBERED) await database.clear(STORE);
        await database.put(STORE, value, MAP_CODE_HASH + key);
      }),
  };
  (help[name] as (...values: unknown[]) => Promise<unknown>)(...given)
    .then((answer) => port?.postMessage(answer))
    .catch(() => port?.postMessage(undefined));
}
