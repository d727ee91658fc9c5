import { expect, test } from 'vitest';
import { adventureParser, toAdventureJson } from '../../runtime/preview/adventure-json';

const adventureOf = (...words) => ({ title: 'Kiln', entries: words.map((id) => ({ id, prose: [id] })) });

test('the preview is sent only the entries that changed, and keeps the others as they were', () => {
  const parse = adventureParser();
  const first = adventureOf('yard', 'flue', 'pit');
  const second = adventureOf('pit', 'well', 'yard');
  const shown = parse(toAdventureJson(first, []));
  const json = toAdventureJson(second, first.entries);
  expect(json.entries).toEqual([2, JSON.stringify(second.entries[1]), 0]);
  const next = parse(json);
  expect(next).toEqual(second);
  expect(next.entries[2]).toBe(shown.entries[0]);
});
