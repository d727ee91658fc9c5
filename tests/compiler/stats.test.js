import fc from 'fast-check';
import { expect, test } from 'vitest';
import { walk } from '../../runtime/contract/prose';
import { fence, titled } from '../support/case-parts.js';
import { compileText, runCases } from '../support/cases.js';

const lair = (text) => titled(`### 1. Lair\n\n${text}\n`);

const BREW = `> ## Marsh hag
> *Medium fey, neutral evil*
> ___
> - **Armor Class** 14 (hide)
> - **Hit Points** 22 (4d8 + 4)
> - **Speed** 30 ft., swim 20 ft.
> ___
> |STR|DEX|CON|INT|WIS|CHA|
> |-|-|-|-|-|-|
> |12 (+1)|14 (+2)|12 (+1)|9 (-1)|10 (+0)|8 (-1)|
> ___
> - **Senses** darkvision 60 ft.
> ___
> ***Reed step.*** She leaves no tracks.
> ### Actions
> ***Claw.*** +4 to hit, 1d6 + 2 slashing.`;

/** The text, then each monster's name, hit points and hit dice. */
const FORMS = [
  ['**Newt**: HD1 AC6 1d6. **Elk**: HD3+1 AC6\n1d8.', ['Newt', [], '1d8'], ['Elk', [], '3d8+1']],
  ['**Eel**\n\nAC 7 [12], HD 2+2 (11hp), Att 1 × bite (1d6), SV D12 W13 P14 B15 S16 (1), ML 6', ['Eel', [11], '2d8+2']],
  ['#### Eel\n\n**AC** 7 [12], **HD** ½, **Att** 1 × bite, **ML** 6', ['Eel', [], '1d4']],
  ['#### Eel\n\nIt is long and slow.\n\n10 HP, 1 Armor, 12 STR, bite (d10)\n\n- Hates salt.', ['Eel', [10], null]],
  ['EEL\nAC 13, HP 11, ATK 1 bite +2 (1d6), MV near, S +1, D +2, Ch -2, AL C, LV 2', ['EEL', [11], null]],
  ['**Owl** 15hp, STR 15, DEX 15, WIL 15, Armour 1', ['Owl', [15], null]],
  ['**Grub**\nHP 8 Morale 7 Leather -d2 Knife d4\n**Special** Spits.', ['Grub', [8], null]],
  ['Here sleep 3 giant newts (AC 7, HD 1-1, hp 4, 5, 6, bite 1d4) in mud.', ['giant newts', [4, 5, 6], '1d8-1']],
  ['By the fire sits Old Marta (4 HP, 8 STR, 12 WIL).', ['Old Marta', [4], null]],
  ['- Newt: HD 2, AC 5\n- Elk — HD 3; AC 7', ['Newt', [], '2d8'], ['Elk', [], '3d8']],
  ['| Foe | AC | HP |\n|-|-|-|\n| Newt | 12 | 4 |\n| Elk | 11 | 2d8 |', ['Newt', [4], null], ['Elk', [], '2d8']],
  ['#### Elk\n\n| AC | HP | Speed |\n|-|-|-|\n| 12 | 9 | 40 |', ['Elk', [9], null]],
  ['#### Elk\n\n- AC: 12\n- HP: 9\n- Antlers: 1d6', ['Elk', [9], null]],
  ['**Molch**: RK 12, TW 2, TP 9, BW 12', ['Molch', [9], '2d8']],
  ['**Tritón** (CA 12, DG 2, mordisco 1d4)', ['Tritón', [], '2d8']],
  ['**Vesilisko**: PL 12, OP 9, LN 30, MR 7', ['Vesilisko', [], null]],
  [BREW, ['Marsh hag', [22], '4d8+4']],
  [BREW.replaceAll('> ', '').replace('##', '####'), ['Marsh hag', [22], '4d8+4']],
  ['> ## Imp\n> **Armor Class** :: 12\n> **Hit Points** :: 9 (2d8)', ['Imp', [9], '2d8']],
  [fence('statblock', 'name: Imp', 'hp: 1d6 (3)'), ['Imp', [3], '1d6']],
  ['The door has AC 15 and 20 HP.\n\n**Potion**: heals 4 HP and 1 STR.\n\n**Trap**: DEX 12 or lose 4 HP.'],
  [fence('', 'Rat king', 'HD 3  AC 6  Att bite'), ['Rat king', [], '3d8']],
  ['**Bru**, a tired veteran: AC 16, HP 20', ['Bru', [20], null]],
  ['**Thug** (Medium humanoid; AC 11, HP 32)', ['Thug', [32], null]],
  ['**Zealot**\n- **Stats**: AC 13, HP 9', ['Zealot', [9], null]],
  ['He follows, and so does his guard.\nHe says little.\nHe eats.\nBru\nHP 25\nAC 18', ['Bru', [25], null]],
  ['Slip free with a DC 8 STR check, or DC 12 DEX.'],
  ['> A **thug, HP 4** glares at you.'],
  ['> **Thug** (AC 11, HD 2)', ['Thug', [], '2d8']],
  ['**2 thugs** (HP 4, AC 12)'],
];

runCases([
  ...FORMS.map(([text, ...monsters]) => ({
    name: `stats in ${JSON.stringify(text.slice(0, 70))}`,
    text: lair(text),
    adventure: { monsters: monsters.map(([name, hp, hitDice]) => ({ name, hp, hitDice })) },
    report: { areas: [{ readAloud: [] }] },
  })),
  {
    name: 'hit_die says what a hit die is',
    text: '---\ntitle: T\nhit_die: d6\n---\n\n**Elk**: HD 3, AC 7',
    adventure: { monsters: [{ hitDice: '3d6' }] },
  },
  {
    name: 'a quoted block keeps its traits, and its area goes on',
    text: lair(`${BREW}\n\nA pot boils.`),
    report: {
      areas: [{ text: 'A pot boils.' }],
      monsters: [{ fields: (fields) => fields.length === 11, abilities: [/^Reed step/, 'Actions', /^Claw/] }],
    },
  },
  {
    name: 'the Fantasy Statblocks form, in a quote',
    text: lair(
      fence(
        'statblock',
        'name: Imp',
        'hp: 7',
        'stats: [6, 15, 10, 9, 11, 12]',
        'actions:',
        '  - name: Nip',
        '    desc: "Hit: 1d4"',
      )
        .trim()
        .replace(/^/gm, '> '),
    ),
    report: {
      areas: [{ readAloud: [] }],
      monsters: [{ fields: (f) => f[2].join() === 'DEX,15', abilities: [/Nip. Hit: 1d4/] }],
    },
  },
  {
    name: 'names link by last word, and in italics when exact',
    text: lair(
      '**4 war elks**, a *newt*, a *red owl* and **monks**.\n\n## Foes\n\n**Elk**: HD 3, AC 7\n\n**Newt**: HD 1, AC 7\n\n**Owl**: HD 1, AC 7\n\n**Ash monk**: HD 1, AC 9',
    ),
    report: { areas: [{ monsters: ['Elk', 'Newt', 'Ash monk'] }] },
  },
  {
    name: 'a name that is a slip away is reported, and other words are not',
    text: lair(
      '**2 gobilns** by a **goblet** and a **mound**.\n\n## Foes\n\n**Goblin**: HD 1, AC 7\n\n**Hound**: HD 1, AC 7',
    ),
    problems: ['6 monster-near-miss'],
  },
  ...[
    '**a wolf (HP 4)**',
    '**a wolf** (HP 4, AC 12)',
    'a wolf (**AC** 12, **HD** 2 (9hp), bite)',
    'a wolf [AC 7 [12], HD 1]',
    'a wolf *(4 hp)*',
  ].map((text) => ({
    name: `the players get no stats from ${text}`,
    text: lair(`> You see ${text} here.`),
    report: { areas: [{ readAloud: [/^You see a wolf +here\.$/], text: /\d/ }] },
  })),
  {
    name: 'a quote with a bare stat line is not read aloud',
    text: lair('> It wakes, and it is angry! Use AC 12, HP 9, bite 1d6.'),
    report: { areas: [{ readAloud: [], text: /It wakes/ }] },
  },
]);

const mentionsOf = ({ entries }) =>
  entries.flatMap(({ prose }) => [...walk(prose)]).filter(({ type }) => type === 'mention');

test('each mention has its count', async () => {
  const text = '**3 elks**, two **elks**, **1d4+1 elks**, **2-5 elks**, **elk** x6, **elk**.\n\n#### Elk\n\nHD 3, AC 7';
  const { adventure } = await compileText(lair(text));
  expect(mentionsOf(adventure).map(({ count }) => count)).toEqual([3, 2, '1d4+1', '1d4+1', 6, null]);
});

test('a name that is statted twice means the one in its own area', async () => {
  const { adventure } = await compileText(
    lair('**Elk** (AC 7, HD 1)\n\n### 2. Glade\n\nAn **elk**.\n\n**Elk**: AC 5, HD 4'),
  );
  const diceOf = ({ monster }) => adventure.monsters.find(({ id }) => id === monster).hitDice;
  expect(mentionsOf(adventure).map(diceOf)).toEqual(['1d8', '4d8', '4d8']);
});

test('no word is lost round stats', async () => {
  const piece = fc.constantFrom(
    '#### W',
    '**W**',
    '*W*',
    'W',
    'AC 7',
    'HD 2 W',
    '4 HP',
    'HP: 3',
    '**W:** W',
    'Att W',
    '(W)',
    '***W.*** W',
    '[W](https://example.org)',
  );
  const joint = fc.constantFrom(' ', ', ', '\n', '\n\n', '\n\n', '\n- ', '\n> ', ': ');
  const texts = fc.array(fc.tuple(piece, joint), { minLength: 4, maxLength: 14 });
  const keepsWords = async (parts) => {
    let n = 0;
    const text = parts
      .flat()
      .join('')
      .replaceAll('W', () => `word${String.fromCharCode(97 + n++ / 26, 97 + (n % 26))}`);
    const { report } = await compileText(lair(text));
    const shown = JSON.stringify([report.areas, report.sections, report.monsters]);
    for (const [word] of text.matchAll(/word\w\w/g)) expect(shown).toContain(word);
  };
  await fc.assert(fc.asyncProperty(texts, keepsWords), { seed: 3, numRuns: 300 });
});
