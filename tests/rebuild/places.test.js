import { expect, test } from 'vitest';
import { walk } from '../../runtime/contract/prose';
import { isTicked } from '../../runtime/features/ticks/rules';
import { titled } from '../support/case-parts.js';
import { picture, Table } from './table.js';

const ticksOf = ({ adventure }) =>
  adventure.entries.flatMap(({ prose }) => [...walk(prose)].flatMap(({ tick }) => tick ?? []));
const ticked = (table) => ticksOf(table).flatMap((tick) => (isTicked(table.session, tick) ? tick.id : []));
const clues = (heading, ...items) => titled(`## ${heading}\n\n${items.map((item) => `- [ ] ${item}\n`).join('')}`);

test('a tick follows its item when that is moved, edited, or gone for a while', async () => {
  const table = await Table.open(clues('Leads', 'The torn sack', 'A lamp on the weir'));
  table.act('toggleTick', { tick: ticksOf(table)[1] });
  expect(ticked(await table.rebuild(clues('Threads', 'New', 'The torn sack', 'A lamp on the weir')))).toEqual([
    'a-lamp-on-the-weir',
  ]);
  expect(ticked(await table.rebuild(clues('Threads', 'New', 'The torn sack', 'A red lamp on the weir')))).toEqual([
    'a-red-lamp-on-the-weir',
  ]);
  expect(ticked(await table.rebuild(clues('Threads', 'New', 'The torn sack', 'A boot')))).toEqual([]);
  expect(ticked(await table.rebuild(clues('Threads', 'A red lamp on the weir')))).toEqual(['a-red-lamp-on-the-weir']);
});

const room = (heading, rats) => `${heading}\n\nUnder the floor are **2 rats** (HP ${rats}), asleep in the straw.\n\n`;

test.each([
  ['released', (table) => table.asReleased()],
  ['current', (table) => table],
])('a %s save keeps its progress when sections become areas', async (_, asSaved) => {
  const whole = room('## Kitchen', '3, 3') + room('## Cellar', '4, 4') + room('## Attic', '5, 5');
  const parts = `## House\n\n${whole.replaceAll('## ', '### ')}## End\n\nDone.`;
  const before = (text) => Table.open(titled(text, 'areas: none'));

  const named = (await before(whole)).hurt('§cellar', 1).act('writeNote', { area: '§cellar', text: 'Wet.' });
  await asSaved(named).rebuild(titled(whole));
  expect(named.hp('cellar')).toEqual([3, 4]);
  expect(named.session.notes).toMatchObject([{ id: 'cellar', text: 'Wet.' }]);

  const split = (await before(parts)).hurt('§house', 0, 0, 1, 0, 0, 2);
  await asSaved(split).rebuild(titled(parts));
  expect(['kitchen', 'cellar', 'attic'].map((id) => split.hp(id))).toEqual([
    [3, 3],
    [3, 4],
    [5, 3],
  ]);
});

test('the GM is told when areas are renumbered and their pins are not', async () => {
  const keep = (gate, vault, pins) => ({
    'keep.md': titled(
      `### ${gate}. Gate\n\nA cold wind blows in.\n\n### ${vault}. Vault\n\nGold lies in heaps.\n\n\`\`\`map\n${pins}\n\`\`\`\n`,
      'map: map.svg',
    ),
    'map.svg': picture('keep'),
  });
  const newsAfter = async (files) => {
    const table = await Table.open(keep(1, 2, '1: 20, 20\n2: 80, 80'));
    return (await table.act('writeNote', { area: '1', text: 'Open.' }).rebuild(files)).news;
  };
  expect(await newsAfter(keep(2, 3, '1: 20, 20\n2: 80, 80'))).toContain('have not followed the new numbers');
  expect(await newsAfter(keep(2, 3, '2: 20, 20\n3: 80, 80'))).not.toContain('pins');
  expect(await newsAfter(keep(1, 2, '1: 25, 20\n2: 80, 80'))).not.toContain('pins');
});

test('a number that was painted out stays so when its room is renumbered or removed', async () => {
  const labels = [1, 2, 3, 4].map((key) => `<text x="${80 * key}" y="150" font-size="14">${key}</text>`).join('');
  const keep = (...keys) => ({
    'keep.md': titled(
      keys.map((key, i) => `### ${key}. ${['Gate', 'Yard', 'Well', 'Vault'][i]}\n\nCold stone.\n`).join('\n'),
      'map: map.svg',
    ),
    'map.svg': picture('keep').replace('</svg>', `${labels}</svg>`),
  });
  const table = (await Table.open(keep(1, 2, 3, 4))).act('toggleShown', { area: '4' });
  const painted = () => table.view.map.keys.map(String).sort();
  const first = painted();
  expect(first).toHaveLength(4);
  for (const keys of [
    [1, 2, 3],
    [101, 102, 103],
    [1, 2, 3, 4],
  ]) {
    await table.rebuild(keep(...keys));
    expect(painted()).toEqual(first);
  }
});
