import { describe, expect, test } from 'vitest';
import { describeWaiting } from '../../runtime/features/map/rules/waiting';
import { rules } from '../session/rules.js';
import { picture, Table } from './table.js';

const WOLVES = '**2 wolves** (HP 7, 5) guard the lever.';
const WOLF = '```statblock\nname: Wolf\nhp: 11\n```';
const den = (text, rest = '') =>
  `# Keep\n\n### 1. Den\n\n${text}\n\n### 2. Well\n\nDeep and cold.\n\n## Notes\n\n${rest}`;

describe('wounds', () => {
  const wounded = async () => (await Table.open(den(WOLVES))).hurt('1', 3, 5);

  test.each([
    [`**2 wolves** (HP 20, 20) sleep.\n\n${WOLVES}`, [20, 20, 4, 0]],
    ['**2 wolves** (HP 20, 20) and **2 wolves** (HP 7, 5) guard the lever.', [20, 20, 4, 0]],
    [`**2 wolves** (HP 7, 5) howl at the door.\n\n${WOLVES}`, [7, 5, 4, 0]],
    ['**3 wolves** (HP 9, 7, 5) guard the lever.', [9, 4, 0]],
    ['**2 wolves** (HP 5, 7) guard the lever.', [0, 4]],
    ['**2 dire wolves** (HP 7, 5) guard the lever.', [4, 0]],
    ['**2 hounds** (HP 7, 5) guard the lever.', [4, 0]],
    ['**2 wolves** (HP 12, 10) guard the lever.', [9, 0]],
    ['**2 wolves** (HP 2, 2) guard the lever.', [1, 0]],
    ['**2 ogres** (HP 20, 20) guard the lever.', [20, 20]],
  ])('of two wolves, rewritten as %j, leave %j', async (text, hp) => {
    expect((await (await wounded()).rebuild(den(text))).hp('1')).toEqual(hp);
  });

  test.each([
    [`${WOLVES}\n\n${WOLVES}`, [7, 5, 7, 5]],
    ['**2 wolves** (HP 9, 7) guard the lever.', [9, 7]],
  ])('wait, and the page says so, where %j could be read two ways', async (text, hp) => {
    const table = await (await wounded()).rebuild(den(text).replace('2. Well', '3. Well'));
    expect(table.hp('1')).toEqual(hp);
    expect(table.news).toMatch(
      /in area 1 could not be recognised, so the wounds are set aside \(no. 1 had taken 3, no. 2 was/,
    );
    expect(table.news).not.toContain('progress kept');
    expect(table.session.log.at(-1).event).toBe('wounds-set-aside');
    const lines = () => table.session.log.filter(({ event }) => event === 'wounds-set-aside');
    await table.rebuild(den(text).replace('1. Den', '7. Den'));
    expect(lines()).toHaveLength(1);
    expect((await table.rebuild(den(WOLVES))).hp('1')).toEqual([4, 0]);
    expect(lines()).toEqual([]);
  });

  test.each([
    [`**3 rats** (HP 1, 2, 2) sleep.\n\n${WOLVES}`, '3 monsters added'],
    ['**3 wolves** (HP 9, 7, 5) guard the lever.', '1 monster added'],
    ['Nothing guards the lever.', '2 monsters removed'],
  ])('are counted by the creature, so %j is %j', async (text, news) => {
    expect((await (await wounded()).rebuild(den(text))).news).toContain(news);
  });

  test('stay when HP are written for a group that had +HP, and when they are taken out', async () => {
    const table = await Table.open(den('**2 wolves** guard the lever.', WOLF));
    table.act('muster', { group: table.groups('1')[0] }).hurt('1', 4, 11);
    expect((await table.rebuild(den('**2 wolves** (HP 11, 14) guard the lever.', WOLF))).hp('1')).toEqual([7, 0]);
    const written = await (await Table.open(den(WOLVES, WOLF))).hurt('1', 3, 5);
    expect((await written.rebuild(den('**2 wolves** guard the lever.', WOLF))).hp('1')).toEqual([8, 0]);
  });

  test('follow a renumbered room whose stat block is prose', async () => {
    const ogre = (hp) => `**Ogre**\nAC 5, HD 4, HP ${hp}, ML 10`;
    const caves = (...rooms) => rooms.map((room, i) => `### ${i + 1}. ${room}`).join('\n\n');
    const rooms = [`Cave\n\n${ogre(19)}`, `Pit\n\n${ogre(19)}`];
    const table = await Table.open(caves(...rooms));
    table.act('muster', { group: table.groups('1')[0] }).hurt('1', 6);
    await table.rebuild(caves(`Mouth\n\n${ogre(19)}`, ...rooms));
    expect(['1', '2', '3'].map((id) => table.hp(id))).toEqual([[], [13], []]);
    expect(table.news).toContain('area 1 is now area 2, area 2 is now area 3, progress kept');
    expect(table.moveArea('1')).toBe('2');
  });

  test('are not given to the monsters of a new room that takes a removed one’s name', async () => {
    const table = await Table.open(den('**2 wolves** guard the lever by the north door.', WOLF));
    table.act('muster', { group: table.groups('1')[0] }).hurt('1', 4);
    await table.rebuild(
      den('Straw is heaped against a wall, where **2 wolves** sleep.', WOLF).replace('1. Den', '7. Den'),
    );
    expect([table.hp('7'), table.news]).toEqual([[], expect.stringMatching(/area 7 rewritten.*set aside/)]);
  });

  test('follow a renamed section', async () => {
    const table = (await Table.open(den('', WOLVES))).hurt('§notes', 3);
    expect((await table.rebuild(den('', WOLVES).replace('Notes', 'Patrols'))).hp('§patrols')).toEqual([4, 5]);
  });

  test('in a fight keep their foes, who are named as the text now names them', async () => {
    const table = (await Table.open(den(WOLVES))).act('startFight', { from: { area: '1' } }).hurt('1', 3);
    await table.rebuild(den(`**2 wolves** (HP 20, 20) sleep.\n\n${WOLVES}`));
    const inText = table.creatures('1').map(({ id, name, written }) => ({ id, name, written }));
    expect(table.session.fight.foes).toMatchObject(inText.slice(2));
  });

  test('in a released save are set aside where a newcomer of their kind has come', async () => {
    const table = await (await wounded()).asReleased().rebuild(den(`**2 wolves** (HP 20, 20) sleep.\n\n${WOLVES}`));
    expect([table.hp('1'), table.news]).toEqual([[20, 20, 7, 5], expect.stringContaining('no. 1 had taken 3')]);
    expect((await table.rebuild(den(WOLVES))).hp('1')).toEqual([4, 0]);
  });
});

describe('fog', () => {
  const block = (lines) => `\`\`\`map\n${lines}\n\`\`\``;
  const mapped = (lines, pictures) => ({ 'a.md': den('Dark.', block(lines)), 'a.svg': picture('cellar'), ...pictures });
  const CELLAR = 'name: Celar\nimage: a.svg\n1: 20, 50\n2: 80, 50';
  const WIDE = { 'a.svg': picture('cellar', 800) };
  const CORRECTED = 'name: Celar\nimage: a.svg\n1: 10, 50\n2: 40, 50';
  const stroke = { kind: 'stroke', points: [[50, 10]], radius: 3 };
  const patch = [
    [60, 60],
    [70, 70],
  ];
  const waiting = (table) => describeWaiting(table.session, table.adventure.maps[0].id, rules);

  async function explored() {
    const table = await Table.open(mapped(CELLAR));
    table.act('enterArea', { area: '1' }).act('paintFog', { map: 'celar', cover: false, ground: stroke });
    return table.act('setPatch', { map: 'celar', to: patch });
  }

  test('stays on an inferred map when another is added above it', async () => {
    const files = (top) => ({
      'a.md': `# Keep\n\n${top}\n\n![Map of the cellar](b.svg)\n\n${den('Dark.')}`,
      'b.svg': picture('cellar'),
      ...(top && { 'a.svg': picture('tower') }),
    });
    const table = (await Table.open(files(''))).act('paintFog', { map: 'main', cover: false, ground: stroke });
    const { view } = table;
    await table.rebuild(files('![Map of the tower](a.svg)'));
    expect([table.adventure.maps[0].image, table.view]).toEqual(['a.svg', view]);
  });

  test('and patches are kept when a map’s name is corrected, or its file’s', async () => {
    const table = (await explored()).act('toggleFrozen');
    const { map } = table.view;
    await table.rebuild(
      mapped(CELLAR.replace('Celar', 'Cellar').replace('a.svg', 'b.svg'), {
        'b.svg': picture('cellar'),
        'a.svg': picture('other'),
      }),
    );
    expect([table.view.map, table.news]).toEqual([{ ...map, media: 'b.svg' }, '']);
    expect(table.act('toggleFrozen').view.map).toEqual({ ...map, media: 'b.svg' });
  });

  test.each([
    ['at once', [CORRECTED]],
    ['in a later build', [CELLAR, CORRECTED]],
  ])('on a widened map whose pins are corrected %s, rooms are uncovered anew and the rest waits', async (_, blocks) => {
    const table = await explored();
    for (const lines of blocks) await table.rebuild(mapped(lines, WIDE));
    expect(table.view.map).toMatchObject({
      fog: [{ ground: { points: [[10, 50]], radius: 4.5 } }],
      markers: [{ at: [10, 50] }],
      patches: [patch],
    });
    expect([waiting(table), table.news]).toEqual([['brushwork'], expect.stringContaining('1 room uncovered anew')]);
  });

  test('on a redrawn map waits until it is put back or dropped, or the old picture returns', async () => {
    const { view } = await explored();
    const redrawn = async () => (await explored()).rebuild(mapped(CELLAR, { 'a.svg': picture('redrawn') }));
    const table = await redrawn();
    expect([table.view.map, waiting(table)]).toEqual([null, ['1 shown room', 'brushwork', 'markers']]);
    expect([table.act('putMarksBack', { map: 'celar' }).view, waiting(table)]).toEqual([view, []]);

    const dropped = (await redrawn()).act('dropMarks', { map: 'celar' });
    expect([dropped.session.fog, dropped.session.markers, waiting(dropped)]).toEqual([[], [], []]);
    const returned = await (await redrawn()).rebuild(mapped(CELLAR));
    expect([returned.view, waiting(returned)]).toEqual([view, []]);
  });

  test('finds its patches when its picture returns, whatever became of the map meanwhile', async () => {
    const table = await explored();
    const { view } = table;
    await table.rebuild(mapped(CELLAR, { 'a.svg': picture('redrawn') }));
    await table.rebuild(den('Dark.'));
    expect((await table.rebuild(mapped(CELLAR))).act('showMap', { map: 'celar' }).view).toEqual(view);
  });

  test('keeps a patch that leaves the file, where the ground under it is uncovered', async () => {
    const table = (await Table.open(mapped(`${CELLAR}\npatch: 18,48 22,52`))).act('enterArea', { area: '1' });
    const { view } = table;
    await table.rebuild(mapped(CELLAR));
    expect([table.view, table.news]).toEqual([view, expect.stringContaining('1 patch that has left the file stays')]);
  });

  test('in a released save opens as it was', async () => {
    const table = (await explored()).act('toggleFrozen');
    const { session } = table;
    expect((await table.asReleased().rebuild(mapped(CELLAR))).session).toEqual(session);
  });

  test.each([
    ['widened', mapped(CORRECTED, WIDE)],
    ['renamed', mapped(CELLAR.replace('Celar', 'Cellar'))],
  ])('in a released save waits where the map is %s', async (_, files) => {
    const table = await (await explored()).act('toggleFrozen').asReleased().rebuild(files);
    expect([table.view.map, table.act('toggleFrozen').view.map]).toEqual([null, null]);
    table.act('putMarksBack', { map: table.adventure.maps[0].id });
    expect(table.view.map).toMatchObject({ fog: [{}, {}], patches: [patch] });
  });
});
