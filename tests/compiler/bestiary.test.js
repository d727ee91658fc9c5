import { describe, expect, test } from 'vitest';
import { compile, openProject } from '../../compiler/index';
import { plainText, walk } from '../../runtime/contract/prose';
import { monstersIn } from '../../runtime/dice/encounter';
import { sourceFiles, zip } from '../project/files.js';
import { Table } from '../rebuild/table.js';
import { BASIC_FANTASY, databaseMonster, note, open5e } from '../support/bestiaries.js';
import { fence, titled } from '../support/case-parts.js';
import { compileText } from '../support/cases.js';

const room = (body, ...settings) => titled(`### 1. Camp\n\n${body}`, ...settings);
const fifth = (body, files, ...settings) => compileText(room(body, 'system: 5e', ...settings), files);
const inFolder = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`bestiary/${path}`, text]));
const names = ({ adventure }) => adventure.monsters.map(({ name }) => name);
const faults = ({ report }) => report.problems.filter(({ severity }) => severity !== 'note');
const nodes = ({ adventure }) => adventure.entries.flatMap(({ prose }) => walk(prose));
const fieldsOf = ({ report }, name) => Object.fromEntries(report.monsters.find((one) => one.name === name).fields);
const given = async (text, options) => compile(await openProject(sourceFiles({ 'adventure.md': text })), options);

describe('a name', () => {
  test.each([
    ['A **bandit captain** and four Red Hand **bandits** dice.', ['Bandit Captain', 'Bandit 4']],
    ['**1d4 wolves**, two **swarms of rats** and a **grey ooze**.', ['Wolf 1d4', 'Swarm of Rats 2', 'Gray Ooze']],
    ['Three hungry wolves, 6 x Ogre and one ghoul. 2 drow watch.', ['Wolf 3', 'Ogre 6', 'Ghoul 1', 'Drow 2']],
    ['[[Owlbear]], two [ghasts](https://example.org/g) and a [lich](lich.md).', ['Owlbear', 'Ghast 2', 'Lich']],
    ['> Two guards stand here.\n\nTwo **guards** doze. The two guards snore.', ['Guard', 'Guard 2', 'Guard']],
    ['Keep your guard up: a shadow falls, and the *bat* is cracked.', []],
    ['Two guard posts, one spider egg, 3 stone gargoyles. In area 1 guards sleep. [[Level 2 Goblins]]', []],
    ['The **guard room** and the **captain**.', []],
  ])('in "%s"', async (body, expected) => {
    const built = await fifth(body);
    const mentions = nodes(built).filter(({ type, monster }) => type === 'mention' && monster);
    expect(mentions.map(({ name, count }) => `${name} ${count ?? ''}`.trim())).toEqual(expected);
    expect(names(built).sort()).toEqual([...new Set(mentions.map(({ name }) => name))].sort());
    expect(faults(built)).toEqual([]);
    const plain = await compileText(room(body, 'system: old-school'));
    expect([built.report.areas[0].text, names(plain)]).toEqual([plain.report.areas[0].text, []]);
  });

  test('of the adventure’s own wins, even by its last word', async () => {
    const own = fence('statblock', 'name: Goblin', 'hp: 3') + fence('statblock', 'name: Ash cultist', 'hp: 4');
    expect(names(await fifth(`**2 goblins**, 3 goblins and **cultists**.\n\n${own}`))).toEqual([
      'Goblin',
      'Ash cultist',
    ]);
  });

  test('in a wandering result comes in, and the page finds it there', async () => {
    const results = ['1d4 [pack]', '{2-5} kobolds', 'An owlbear hunts.', 'Goblin tracks', 'A shadow falls.'];
    const table = fence(
      'perhaps',
      'title',
      '  Night',
      'output',
      ...results.map((one) => `  ${one}`),
      'pack',
      '  worgs',
    );
    const built = await fifth(`${table}\n| d2 | Loot |\n|-|-|\n| 1 | Frog |\n| 2 | 2 rats |`, {}, 'wandering: Night');
    expect(names(built).sort()).toEqual(['Kobold', 'Owlbear', 'Rat', 'Worg']);
    expect(monstersIn(['3 worgs'], built.adventure.monsters)).toEqual([{ monster: 'worg', count: 3 }]);
  });

  test('may be the base of a block, or be asked for', async () => {
    const built = await fifth(
      fence('statblock', 'monster: Ogre', 'name: Old Tom', 'hp: 20'),
      {},
      'extra_monsters: [Imp, Trol]',
    );
    expect(built.adventure.monsters).toMatchObject([
      { name: 'Old Tom', hp: [20], credit: expect.stringContaining('SRD') },
      { name: 'Imp' },
    ]);
    expect(faults(built)).toMatchObject([{ line: 4, fix: { meant: 'Troll' } }]);
  });
});

test('every monster of the SRD is a whole stat block, with its credit', async () => {
  const { lendable } = await fifth('');
  const built = await fifth(lendable.map((name) => `**${name}**`).join('\n\n'));
  expect(names(built)).toEqual(lendable);
  for (const { name, hp, hitDice, facts, credit } of built.adventure.monsters)
    expect([hp.length, !!hitDice, facts.xp > 0, credit], name).toEqual([1, true, true, built.adventure.credits[0].id]);
  expect(built.adventure.credits[0].text).toMatch(/System Reference Document 5\.1.*Creative Commons Attribution 4\.0/);
  expect(fieldsOf(built, 'Bandit Captain')).toMatchObject({
    'Hit Points': '65 (10d8 + 20)',
    DEX: '16 (+3)',
    Challenge: '2 (450 XP)',
  });
  const { facts } = built.adventure.monsters.find(({ name }) => name === 'Adult Red Dragon');
  expect([facts.size, ...facts.numbers.slice(0, 3).map(({ renews }) => renews)]).toEqual([3, 'rest', 5, 'turn']);
});

test.each([
  [
    'A scroll of *fireball*. She casts misty step and shield. The sleep spell ends.',
    ['Fireball', 'Misty Step', 'Shield', 'Sleep'],
  ],
  ['They are grappled and restrained, or have the Prone condition.', ['Grappled', 'Restrained', 'Prone']],
  ['**At will:** light, mage hand\n\nA wand of [web](https://example.org/w).', ['Light', 'Mage Hand', 'Web']],
  ['**Light.** A torch casts light on a shield, a poisoned needle and a wall of fire.\n\n> She is frightened.', []],
  ['An **acolyte**.', ['Light', 'Sacred Flame', 'Thaumaturgy', 'Bless', 'Cure Wounds', 'Sanctuary']],
])('the spells and conditions of "%s"', async (body, expected) => {
  const { terms } = (await fifth(body)).adventure;
  expect(terms.map(({ name }) => name)).toEqual(expected);
  for (const { prose, credit } of terms)
    expect([plainText(prose).length > 40, credit]).toEqual([true, expect.stringContaining('SRD')]);
});

describe('the GM’s bestiary', () => {
  const HERON = {
    'Hit Points': '26 (4d10 + 4)',
    Speed: '20 ft., fly 50 ft.',
    'Saving Throws': 'Dex +4',
    Challenge: '1/2 (100 XP)',
  };
  const FORMATS = [
    ['Open5e', open5e(), '5e', HERON],
    [
      '5e-database',
      { 'monsters.json': JSON.stringify([databaseMonster(), databaseMonster('Reed Lurker')]) },
      '5e',
      HERON,
    ],
    ['Basic Fantasy', { 'monsterdata.json': BASIC_FANTASY }, 'old-school', { 'Hit Dice': '2+1*', Morale: '7' }],
  ];

  test.each(FORMATS)('from %s is cut down to what is named, wherever it lies', async (_, files, system, fields) => {
    const text = room('**2 bog herons** wade.');
    const zipped = sourceFiles({ 'b.zip': await zip(files) });
    const builds = [
      compileText(text, inFolder(files)),
      given(text, { bestiary: sourceFiles(files) }),
      given(text, { keptBestiary: zipped }),
    ];
    for (const built of await Promise.all(builds)) {
      expect([names(built), built.adventure.system.name, faults(built)]).toEqual([['Bog Heron'], system, []]);
      expect(fieldsOf(built, 'Bog Heron')).toMatchObject(fields);
    }
  });

  test('from Open5e joins its files, and wins over the SRD', async () => {
    const { adventure, report } = await fifth('An **ogre**.', inFolder(open5e('Ogre')));
    expect(report.monsters[0].abilities.map((text) => text.split('.')[0])).toEqual([
      'Traits\nStill',
      'Actions\nBeak',
      'Shriek (Recharge 5–6)',
      'Reactions\nFlap (2/Day)',
    ]);
    expect(adventure.terms.map(({ name, credit }) => `${name}: ${credit}`)).toEqual([
      'Prone: SRD 5.1, CC BY 4.0',
      'Mire: The Fen Book',
    ]);
  });

  test('in Markdown is whole in the folder, and cut down outside it', async () => {
    const notes = { 'heron.md': note('Bog Heron'), 'ogre.md': note('Ogre') };
    const inside = await fifth('An **ogre**.', inFolder(notes));
    const outside = await given(room('An **ogre**.', 'system: 5e'), { bestiary: sourceFiles(notes) });
    expect([names(inside), names(outside)]).toEqual([['Bog Heron', 'Ogre'], ['Ogre']]);
    expect([fieldsOf(inside, 'Ogre'), fieldsOf(outside, 'Ogre')]).toEqual([{ hp: '9' }, { hp: '9' }]);
    expect(inside.report.sections.map(({ text }) => text).join()).toContain('It lives in the fen.');
  });

  test('gives way to the adventure, and never changes its title', async () => {
    const text = '# The Fen\n\nAn **ogre**.\n\n## Ogre\n\nAC 12, HP 30, ATK club 1d8\n\n## Mud\n\nThe **ogre** again.';
    const rival = `---\ntitle: Beasts\nlook: ledger\n---\n### 1. Ogre\n\n${note('Ogre')}`;
    const built = await compileText(undefined, {
      'fen/tale.md': text,
      ...inFolder({ 'a.md': rival, 'b.md': note('Eel'), 'index.md': '[[a]] [[b]]' }),
    });
    expect([built.adventure.title, built.adventure.id]).toEqual(['The Fen', 'The Fen']);
    const linked = nodes(built).filter(({ type }) => type === 'mention');
    expect(linked.map(({ monster }) => built.adventure.monsters.find(({ id }) => id === monster).hp)).toEqual([
      [30],
      [30],
    ]);
  });

  test('that is kept for all gives no game another’s stats', async () => {
    const kept = sourceFiles({ ...open5e('Ogre'), 'bf.json': BASIC_FANTASY });
    const build = (system) =>
      given(room('An **ogre**, a **goblin** and a **silver eel**.', `system: ${system}`), { keptBestiary: kept });
    expect(names(await build('old-school'))).toEqual(['Goblin', 'Grey Eel']);
    expect((await build('5e')).adventure.monsters.map(({ hp }) => hp[0])).toEqual([26, 7]);
  });

  const whole = open5e()['Creature.json'];
  test.each([
    [
      whole.replace('26', '"many"'),
      /Entry 1 \("Bog Heron"\).*hit_points should be a number, not "many"/,
      4,
      ['Reed Lurker'],
    ],
    [whole.replace('"armor_class": 13,', ''), /Bog Heron.*armor_class is missing/, 4, ['Reed Lurker']],
    [whole.replace('"walk": 20,', '"walk": 20'), /not valid JSON/, 14, []],
    [whole.slice(0, 100), /stops before its end/, 7, []],
    ['', /empty/, 1, []],
  ])('says which part is damaged (%#), and the rest is built', async (text, message, line, left) => {
    const built = await fifth(
      'A **bog heron**, a **reed lurker** and an **imp**.',
      inFolder({ 'Creature.json': text }),
    );
    expect(faults(built)).toMatchObject([
      { severity: 'error', file: 'bestiary/Creature.json', line, message: expect.stringMatching(message) },
    ]);
    expect(names(built)).toEqual([...left, 'Imp']);
  });

  test('says so if it holds nothing', async () => {
    const built = await given(room('Rain.'), { bestiary: sourceFiles({ 'shop.json': '[{"price": 3}]' }) });
    expect(faults(built)).toMatchObject([{ code: 'bestiary-empty', file: 'shop.json' }]);
  });
});

test.each([false, true])(
  'a game keeps its wounds when its bold names get stats (oldest save: %s)',
  async (isOldest) => {
    const body =
      'A **bandit captain** casts *fear* at two guards and **3 wolves** (HP 9, 8, 7).\n\n**2 grey oozes** (HP 5, 6) are poisoned.';
    const table = (await Table.open(room(body, 'system: old-school'))).hurt('1', 1, 0, 3, 0, 2);
    await (isOldest ? table.asReleased() : table).rebuild(room(body, 'system: 5e'));
    expect([table.hp('1'), table.news]).toEqual([[8, 8, 4, 5, 4], expect.stringMatching(/^4 monsters added\.?$/)]);
  },
);
