// The two addresses stay the same from run to run, so that bookmarks last and devices come back by themselves.
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { defineSaveFormat, versionAmongFields, type DataOf } from '../../../runtime/contract/save-format';
import { cause } from '../failure';
import { CACHE_FOLDER } from '../memory';

/** None can be mistaken for another, and a TV's remote types them all on one page. */
const LETTERS = '0123456789abcdefghjkmnpqrstvwxyz';
/** At five bits each. */
const KEY_LETTERS = 26;
const MOST_REMOVED = 200;

const key = v.pipe(v.string(), v.regex(/^[\da-z]{26}$/));
const format = defineSaveFormat({
  name: 'castellan-keys',
  schema: v.object({ gm: key, players: key, removed: v.array(v.string()) }),
  bare: versionAmongFields,
});

const FAULTS = { newer: 'it is from a newer Castellan', damaged: 'it is damaged' };

const newKey = () => Array.from(randomBytes(KEY_LETTERS), (byte) => LETTERS[byte % LETTERS.length]).join('');
const hash = (text: string) => createHash('sha256').update(text).digest();

export const isSameKey = (given: string, known: string) => timingSafeEqual(hash(given), hash(known));

/** What a device is known by. Its own secret stays between it and the server. */
export const deviceId = (secret: string) => hash(secret).toString('hex', 0, 8);

/** One adventure's keys, and the devices that its GM has removed. */
export class Keys {
  readonly #path: string;
  #keys: DataOf<typeof format> = { gm: newKey(), players: newKey(), removed: [] };
  #mayWrite = true;

  constructor(adventure: string) {
    this.#path = join(CACHE_FOLDER, 'tables', `${hash(adventure).toString('hex', 0, 16)}.json`);
    if (existsSync(this.#path)) this.#load();
    else this.#save();
  }

  get gm(): string {
    return this.#keys.gm;
  }

  get players(): string {
    return this.#keys.players;
  }

  isRemoved(device: string): boolean {
    return this.#keys.removed.includes(device);
  }

  remove(device: string): void {
    this.#keys.removed = [...this.#keys.removed, device].slice(-MOST_REMOVED);
    this.#save();
  }

  /** Whoever is given the new link is welcome. */
  changePlayersKey(): void {
    this.#keys = { ...this.#keys, players: newKey(), removed: [] };
    this.#save();
  }

  #load(): void {
    try {
      const reading = format.read(readFileSync(this.#path, 'utf8'));
      if (reading.data) this.#keys = reading.data;
      else this.#leaveFileAlone(FAULTS[reading.fault]);
    } catch (error) {
      this.#leaveFileAlone(cause(error));
    }
  }

  #leaveFileAlone(why: string): void {
    this.#mayWrite = false;
    console.error(
      `The links in ${this.#path} could not be read: ${why}. This run has links of its own. Remove the file to get lasting ones.`,
    );
  }

  #save(): void {
    if (!this.#mayWrite) return;
    const draft = `${this.#path}.${process.pid}`;
    try {
      mkdirSync(dirname(this.#path), { recursive: true });
      writeFileSync(draft, format.write(this.#keys), { mode: 0o600 });
      renameSync(draft, this.#path);
    } catch (error) {
      console.error(`The links could not be kept in ${this.#path}: ${cause(error)}. They will differ on the next run.`);
    }
  }
}
