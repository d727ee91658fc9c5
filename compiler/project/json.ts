import * as v from 'valibot';
import { decodeText } from './decode';
import { Damage } from './damage';

export function between(least: number, most: number) {
  const wanted = `a number from ${least} to ${most}`;
  return v.pipe(v.number('a number'), v.minValue(least, wanted), v.maxValue(most, wanted));
}

export const listOf = <Item extends v.GenericSchema>(item: Item) => v.array(item, 'a list');

export const fields = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.object(entries, `an object with ${Object.keys(entries).slice(0, 2).join(' and ')}`);

/** Millions of tiny values take far more memory than their file does. */
const MOST_VALUES = 500_000;

function hasTooMany(text: string): boolean {
  const value = /[[{,]/g;
  let values = 0;
  while (values <= MOST_VALUES && value.test(text)) values++;
  return values > MOST_VALUES;
}

async function parse(bytes: Uint8Array): Promise<unknown> {
  const text = (await decodeText(bytes))?.text ?? '';
  if (!text.trim()) throw new Damage('it holds no text');
  if (hasTooMany(text)) throw new Damage(`it holds over ${MOST_VALUES} values`);
  try {
    return JSON.parse(text);
  } catch {
    const isCutOff = /^\s*\{/.test(text) && !text.trimEnd().endsWith('}');
    throw new Damage(isCutOff ? 'it stops before its end' : 'it is not valid JSON');
  }
}

/** Each of the schema's messages says what a value should be, such as "a number". */
export async function readJson<Schema extends v.GenericSchema>(
  bytes: Uint8Array,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  return readValue(schema, await parse(bytes), 'the file');
}

/** Throws `Damage` that names the wrong part. `whole` is what to call the value itself. */
export function readValue<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  whole: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], input, message, received }] = result.issues;
  // `doors[3].dir.x`
  const steps = path.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  const part = steps.join('').slice(1) || whole;
  const found = typeof input === 'object' ? '' : `, not ${received.slice(0, 30)}`;
  throw new Damage(input === undefined ? `${part} is missing` : `${part} should be ${message}${found}`);
}
