// The pages that "Play now" has opened, kept so that a reload and the player window find them.
import type { IDBPObjectStore } from 'idb';
import * as v from 'valibot';
import { defineSaveFormat, type DataOf } from '../../runtime/contract/save-format';
import { defineDatabase } from '../../runtime/platform/database';
import type { Built } from '../build/messages';
import { LIKENESS, likeness } from '../common/likeness';
import { newId } from '../../runtime/platform/storage';

const transact = defineDatabase('castellan-site', ['pages']);
const MOST_PAGES = 8;
const MOST_BYTES = 400e6;
/** However large: one may be in play while another is tried. */
const ALWAYS_KEPT = 2;

/** A page is a bare blob under a string, so this key is free for the list of them. */
const INDEX_KEY = ['order'];

const indexFormat = defineSaveFormat({
  name: 'play-pages',
  schema: v.object({
    /** Last played first. */
    pages: v.array(
      v.object({
        key: v.string(),
        /** The adventure's id, which comes from its title. */
        adventure: v.string(),
        /** Where it was built from: a draft's id, or the text of a pick. Versions 1 and 2 have no sketch. */
        draft: v.optional(v.string()),
        sketch: v.optional(v.string()),
        /** For the home page's list. A page that was stored before that listed games has neither. */
        title: v.optional(v.string()),
        playedAt: v.optional(v.number()),
      }),
    ),
  }),
  migrations: [
    (ids) => ({ pages: v.parse(v.array(v.string()), ids).map((id) => ({ key: id, adventure: id })) }),
    (data) => data,
  ],
  bare: (data) => ({ version: 1, data }),
});

type Index = DataOf<typeof indexFormat>;
type Store = IDBPObjectStore<unknown, 'pages'[], 'pages', 'readwrite'>;
type Entry = Index['pages'][number];

/** Throws at a list that it can't read, since the pages on it may be in use. */
async function readIndex(store: Pick<Store, 'get'>): Promise<Index> {
  const reading = indexFormat.unwrap((await store.get(INDEX_KEY)) ?? []);
  if (reading.fault) throw new Error(`The list of pages is ${reading.fault}.`);
  return reading.data;
}

/** Puts an entry first, and removes the pages played longest ago. Their saved games are kept elsewhere, and stay. */
async function putFirst(store: Store, index: Index, first: Entry): Promise<void> {
  const pages: Entry[] = [];
  let bytes = 0;
  for (const entry of [{ ...first, playedAt: Date.now() }, ...index.pages.filter(({ key }) => key !== first.key)]) {
    const page: unknown = await store.get(entry.key);
    if (!(page instanceof Blob)) continue;
    bytes += page.size;
    if (pages.length < ALWAYS_KEPT || (pages.length < MOST_PAGES && bytes <= MOST_BYTES)) pages.push(entry);
    else await store.delete(entry.key);
  }
  await store.put(indexFormat.wrap({ ...index, pages }), INDEX_KEY);
}

/** A rebuild replaces its own page. Another draft or adventure of the same title gets a page of its own. */
function entryFor({ pages }: Index, { id, title, reading }: Built): Entry {
  const { origin, sketch } = reading.match.adventure;
  const draft = origin.kind === 'draft' ? origin.name : undefined;
  const namesakes = pages.filter(({ adventure }) => adventure === id);
  const sharedText = (entry: Entry) => likeness(entry.sketch, sketch);
  const earlier =
    namesakes
      .filter((entry) => entry.draft === draft && (draft !== undefined || sharedText(entry) >= LIKENESS.related))
      .sort((a, b) => sharedText(b) - sharedText(a))[0] ??
    // A page with no record of its source stands for whatever is next built with its title.
    namesakes.find((entry) => entry.draft === undefined && entry.sketch === undefined);
  const newKey = pages.some(({ key }) => key === id) ? `${id} ${newId()}` : id;
  return { ...earlier, key: earlier?.key ?? newKey, adventure: id, title, draft, sketch };
}

/** Gives the key that it is stored under. */
export const storePage = (built: Built) =>
  transact('readwrite', async (transaction) => {
    const store = transaction.objectStore('pages');
    const index = await readIndex(store);
    const entry = entryFor(index, built);
    await store.put(built.page, entry.key);
    await putFirst(store, index, entry);
    return entry.key;
  });

const markPlayed = (key: string) =>
  transact('readwrite', async (transaction) => {
    const store = transaction.objectStore('pages');
    const index = await readIndex(store);
    const entry = index.pages.find((other) => other.key === key);
    if (entry) await putFirst(store, index, entry);
  });

export const listPages = () =>
  transact('readonly', async (transaction) => (await readIndex(transaction.objectStore('pages'))).pages);

/** Its saved game is kept elsewhere, and stays. */
export const removePage = (key: string) =>
  transact('readwrite', async (transaction) => {
    const store = transaction.objectStore('pages');
    const index = await readIndex(store);
    await store.delete(key);
    await store.put(indexFormat.wrap({ ...index, pages: index.pages.filter((page) => page.key !== key) }), INDEX_KEY);
  });

export async function loadPage(key: string): Promise<Blob | null> {
  const page: unknown = await transact('readonly', (transaction) => transaction.objectStore('pages').get(key));
  if (!(page instanceof Blob)) return null;
  // The game starts even if storage is too full to note it.
  markPlayed(key).catch(() => undefined);
  return page;
}
