import * as v from 'valibot';
import { expect, test } from 'vitest';
import { defineSaveFormat, versionAmongFields } from '../../runtime/contract/save-format';

const format = defineSaveFormat({
  name: 'lamps',
  schema: v.object({ lamps: v.optional(v.array(v.object({ name: v.string() })), []), oil: v.optional(v.number(), 0) }),
  migrations: [
    ({ lamp, ...rest }) => ({ ...rest, lamps: [lamp] }),
    (data) => ({ ...data, lamps: data.lamps.map((name) => ({ name })) }),
  ],
  bare: versionAmongFields,
});
const saved = (version, data) => JSON.stringify({ format: 'lamps', version, data });
const brass = { lamps: [{ name: 'brass' }], oil: 0 };

test('each version is taken through the steps after it', () => {
  expect(format.version).toBe(3);
  expect(format.read(saved(1, { lamp: 'brass' }))).toEqual({ data: brass });
  expect(format.read(saved(2, { lamps: ['brass'] }))).toEqual({ data: brass });
  expect(format.read(format.write(brass))).toEqual({ data: brass });
  expect(format.unwrap(format.wrap(brass))).toEqual({ data: brass });
});

test('a record from before envelopes is read and migrated', () => {
  expect(format.unwrap({ version: 1, lamp: 'brass' })).toEqual({ data: brass });
  expect(format.unwrap({ version: 4 })).toEqual({ fault: 'newer' });
});

test('unknown fields are kept, at any depth', () => {
  const data = { lamps: [{ name: 'brass', wick: { length: 2 } }], oil: 1, flint: true };
  expect(format.read(saved(3, data))).toEqual({ data });
});

test('a field named __proto__ stays a field', () => {
  const { data } = format.read('{"format":"lamps","version":3,"data":{"__proto__":{"lit":true}}}');
  expect(data.lit).toBeUndefined();
  expect(format.write(data)).toContain('"__proto__":{"lit":true}');
});

test.each([
  ['newer', '{"format":"lamps","version":4}'],
  ['damaged', '{"format":"lam'],
  ['damaged', 'null'],
  ['damaged', '{"format":"ropes","version":1,"data":{}}'],
  ['damaged', saved(0, {})],
  ['damaged', saved(2, { lamps: 7 })],
  ['damaged', saved(3, { oil: 'some' })],
])('%s: %s', (fault, text) => expect(format.read(text)).toEqual({ fault }));

test('salvage keeps what is sound, and never guesses at a newer record', () => {
  expect(format.salvage(saved(3, { lamps: [{ name: 'brass' }, 7], oil: 'some' }))).toEqual(brass);
  expect(format.salvage(saved(4, brass))).toBeNull();
});
