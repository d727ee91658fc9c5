import type { SaveFormat } from '../session/save';

/** Even naming `localStorage` throws where a browser blocks it. */
export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** A write that fails leaves what was stored before whole. */
export function writeStored(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export const storageKey = (kind: string, adventure: string) => `castellan:${kind}:${adventure}`;

export interface SetAside {
  fault: 'damaged' | 'newer';
  text: string;
}

/** One saved record. One that can't be read is moved aside before anything is written in its place. */
export class Slot<T> {
  setAside: SetAside | null = null;
  #unmoved: string | null = null;

  constructor(
    readonly key: string,
    private readonly format: SaveFormat<T>,
  ) {}

  read(): T | null {
    const text = readStored(this.key);
    if (text === null) return null;
    const reading = this.format.read(text);
    if ('data' in reading) return reading.data;
    this.setAside = { fault: reading.fault, text };
    this.#unmoved = text;
    return null;
  }

  write(data: T): boolean {
    if (this.#unmoved !== null && !writeStored(`${this.key}:set-aside:${Date.now()}`, this.#unmoved)) return false;
    this.#unmoved = null;
    return writeStored(this.key, this.format.write(data));
  }
}
