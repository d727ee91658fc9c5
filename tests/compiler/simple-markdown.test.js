// The quick reader of a bestiary's texts gives remark's tree, or none.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadSrd } from '../../compiler/features/bestiary/srd';
import { parserFor } from '../../compiler/markdown/parsers';
import { parseSimple } from '../../compiler/markdown/simple';

const byRemark = (text) =>
  JSON.parse(
    JSON.stringify(parserFor(text).parse(text).children, (key, value) => (key === 'position' ? undefined : value)),
  );

test('nine in ten of the SRD’s texts are simple, and read as remark reads them', async () => {
  const { monsters, terms } = await loadSrd();
  const abilities = monsters.flatMap((monster) => monster.block().abilities.map(({ text }) => text));
  const texts = [...abilities, ...terms.map((term) => term.markdown())];
  const simple = texts.filter(parseSimple);
  expect(simple.length / texts.length).toBeGreaterThan(0.9);
  for (const text of simple.filter((_, i) => i % 5 === 0)) expect(parseSimple(text), text).toEqual(byRemark(text));
});

test('whatever it takes, it reads as remark does', () => {
  const words = fc.constantFrom('a', 'Bite', ' ', ' ', '*a b*', '**a**', '***a (1).***', '\n', '\n\n', '\n- ', '- ');
  const signs = fc.constantFrom(...'*_`[]<>&|\\~#!:.-+=1(\t\r\u00a0', '**', 'a@b.co', 'www.a.co', '&amp;');
  const texts = fc.array(fc.oneof({ arbitrary: words, weight: 5 }, signs)).map((parts) => parts.join(''));
  fc.assert(
    fc.property(texts.filter(parseSimple), (text) => void expect(parseSimple(text)).toEqual(byRemark(text))),
    { seed: 14, numRuns: 1000 },
  );
});
