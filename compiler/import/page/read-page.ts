import * as v from 'valibot';
import type { Adventure } from '../../../runtime/contract/adventure';
import { fromBase64, toBase64 } from '../../../runtime/contract/base64';
import { groupBy } from '../../../runtime/contract/group-by';
import { ADVENTURE_ELEMENT, isPageStart, jsonInPage, PAGE_END } from '../../../runtime/contract/page';
import { SOURCE_FORMAT, type CarriedSource } from '../../page/carried-source';
import { isClutter } from '../../project/paths';
import { Refusal, type Folder } from '../importer';

export interface BuiltPage extends Omit<CarriedSource, 'files'> {
  adventure: Adventure;
  files: Folder;
}

/** Neither out of the folder, nor among the hidden files that tools act on. */
const innerPath = v.pipe(
  v.string(),
  v.check((path) => path.split(/[/\\]/).every((name) => name !== '' && !isClutter(name) && !/\p{Cc}/u.test(name))),
);

const sourceSchema = v.object({
  folder: v.string(),
  settings: v.record(v.pipe(v.string(), v.regex(/^\w+$/)), v.string()),
  hasMapFixes: v.boolean(),
  files: v.pipe(
    v.array(
      v.union([
        v.object({ path: innerPath, media: v.number() }),
        v.object({ path: innerPath, text: v.array(v.union([v.string(), v.number()])) }),
      ]),
    ),
    v.minLength(1),
  ),
}) satisfies v.GenericSchema<unknown, CarriedSource>;

const envelope = v.object({ format: v.literal(SOURCE_FORMAT.format), version: v.number(), data: v.unknown() });

/** As much of it as is read here. The rest is compiled afresh from the source. */
const adventureSchema = v.looseObject({
  id: v.string(),
  maps: v.array(v.looseObject({ id: v.string(), name: v.string(), pins: v.looseObject({}) })),
});

const CHUNK = /^<script type="text\/plain" data-(?:media="(\d+)"|source)>([^<]*)<\/script>$/gm;

function joinChunks(chunks: RegExpExecArray[]): Uint8Array {
  const pieces = chunks.map(([, , base64 = '']) => fromBase64(base64));
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  pieces.reduce((start, piece) => (bytes.set(piece, start), start + piece.length), 0);
  return bytes;
}

function unpack(html: string): BuiltPage {
  if (!html.trimEnd().endsWith(PAGE_END.slice(-8, -1))) throw new Error('The page is cut short.');
  const chunks = groupBy([...html.matchAll(CHUNK)], ([, index]) => index ?? 'source');
  const read = (name: string | number) => {
    const found = chunks.get(String(name));
    if (!found) throw new Error('A picture is missing.');
    return joinChunks(found);
  };
  if (!chunks.has('source'))
    throw new Refusal(
      'import-no-source',
      'This page does not carry its source: an earlier Castellan built it, or it was built with --no-source. It can still be played. To edit it, use the folder that it was built from.',
    );
  const { version, data } = v.parse(envelope, JSON.parse(new TextDecoder().decode(read('source'))));
  if (version > SOURCE_FORMAT.version)
    throw new Refusal('import-unknown', 'A newer Castellan built this page. Import it with the newest Castellan.');
  const { files, ...source } = v.parse(sourceSchema, data);
  const contents = files.map((file): [string, string | Uint8Array] => [
    file.path,
    'media' in file
      ? read(file.media)
      : file.text.map((part) => (typeof part === 'string' ? part : toBase64(read(part)))).join(''),
  ]);
  const adventure = v.parse(adventureSchema, jsonInPage(html, ADVENTURE_ELEMENT)) as unknown as Adventure;
  return { ...source, adventure, files: Object.fromEntries(contents) };
}

/** The files that a page was built from. Nothing in the page is run. */
export function readPage(html: string): BuiltPage {
  if (!isPageStart(html))
    throw new Refusal(
      'no-markdown',
      'This web page was not built by Castellan. Save it as .docx or PDF and import that, or copy its text into a .md file.',
    );
  try {
    return unpack(html);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('import-damaged', 'This page is damaged or cut short. Download it again, or use another copy.');
  }
}
