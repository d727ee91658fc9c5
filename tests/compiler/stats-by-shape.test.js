import { titled } from '../support/case-parts.js';
import { runCases } from '../support/cases.js';

const lair = (text) => titled(`### 1. Lair\n\n${text}\n`);

const FOURTH_EDITION = [
  'Bog Wight Level 3 Brute',
  'Medium natural humanoid (undead) XP 150',
  'Initiative +5 Senses Perception +1',
  'HP 29; Bloodied 14',
  'AC 17; Fortitude 13, Reflex 15, Will 12',
];

/** The text, then each monster's name and hit points. */
const FORMS = [
  ['**Passeur noyé** 7 PC, 1 Armure, 12 FOR, 9 DEX, 6 VOL, gaffe (d8)', ['Passeur noyé', 7]],
  ['#### Болотник\n\n7 ОЗ, Броня 1, 12 СИЛ, 9 ЛОВ, 6 ВОЛ, коряга (к8)', ['Болотник', 7]],
  ['**Hiisi** 6 OP, 12 VOI, 9 KET, 7 TAH', ['Hiisi']],
  ['**Raider**: Agility d6, Smarts d4, Spirit d6, Pace 6, Parry 5, Toughness 6', ['Raider']],
  ['#### Weir troll\n\n`Weir troll, Size: Large, HP: 45(6d10+12), AC: 14, Claw +5 2d6+3`', ['Weir troll', 45]],
  ['Troll, Gabarit: Grand, PV: 45, CA: 14', ['Troll', 45]],
  [
    '- Mud crab (Health: 9, Damage: 1-4)\n- River wights (2) (Health: 24 each, Damage: 2-7)',
    ['Mud crab', 9],
    ['River wights', 24],
  ],
  ['**Encounter:** The Ferryman — use Ghoul stats but with HP 18, Armor 1, Attack d8 (pole).', ['Ferryman', 18]],
  [
    'Then come 3 more elms (hd 10 each, hp 50, 2x 55) and a bog ape (HD 10, DAM d8+2).',
    ['elms', 50, 55, 55],
    ['bog ape'],
  ],
  [
    'He is rude. Sir Odo 5th level fighter AC 1 hp 30. 2 louts (1st level fighters) hp 5, 6 AC 3.',
    ['Sir Odo', 30],
    ['louts', 5, 6],
  ],
  ['Toll Knights\n\n2x 4th level fighters AC 2 hp 25, 24. Armed with maces.', ['Toll Knights', 25, 24]],
  ['The ogre has AC 11, 59 HP and swings a club (2d8+4). The door has AC 15, 20 HP.', ['ogre', 59]],
  ['In der Höhle lebt ein Troll mit TP 20, RK 12, Schaden 2W6.', ['Troll', 20]],
  ['#### Rock Wolf Stats\n\n9 HP, 15 AC', ['Rock Wolf', 9]],
  ['#### Hag\n\nMedium fey, neutral evil\n\nArmor Class 14\n\nHit Points 22 (4d8)', ['Hag', 22]],
  ...['\n', '\n\n', ' '].map((gap) => [FOURTH_EDITION.join(gap), ['Bog Wight', 29]]),
  [
    '| Bog Wight | Level 3 Brute |\n|-|-|\n| HP 29; Bloodied 14 | Initiative +5 |\n| AC 17 | Speed 6 |',
    ['Bog Wight', 29],
  ],
  ['| Hiisi | |\n|-|-|\n| VOI | 12 |\n| KET | 9 |\n| TAH | 7 |\n| OP | 6 |', ['Hiisi']],
  [
    '#### Ogro\n\n| | | | |\n|-|-|-|-|\n| **Fuerza:** | 12 | **Defensa:** | 3 |\n| Astucia | 9 | Vida | 20 |',
    ['Ogro', 20],
  ],
  ['| | Newt | Elk |\n|-|-|-|\n| AC | 12 | 11 |\n| HP | 4 | 9 |', ['Newt', 4], ['Elk', 9]],
  ['#### Shop\n\n| Item | Cost |\n|-|-|\n| Rope | 2 |\n| Armor | 20 |\n| Lamp | 3 |\n| Oil | 1 |\n| Pole | 1 |'],
  ['| d2 | Who |\n|-|-|\n| 1 | 3 newts (AC 7, HD 1, hp 4) |\n| 2 | Fog |', ['newts', 4]],
  ['| Who | Stats |\n|-|-|\n| Abbot | 30 hp, AC 15 |\n| Nave | Empty |', ['Abbot', 30]],
  ['- Odo Finch (Bandit Captain, 65 HP, AC 15)', ['Odo Finch', 65]],
  ['Newt    — HD 2, AC 5 falling (14 rising), morale 8.\nElk   — HD 3, AC 7', ['Newt'], ['Elk']],
  ['#### Elk\n\n| AC: 6\n| HP: 5', ['Elk', 5]],
  ['Three newts, armed with pins, lurk here; they have 7 HP each, AC 15, and deal 1d6 damage.', ['newts', 7]],
  ['Odo Finch, captain of the toll\n\nLevel 2, hp 9, AC 3', ['Odo Finch', 9]],
  ['1: Smugglers 6x 0 level humans hp 3, 4 AC 10', ['Smugglers', 3, 4]],
  [
    '<br/>\n___\n> ## Fen hag\n> *Medium fey*\n> ___\n> - **Armor Class** 14\n> - **Hit Points** 40 (9d8)',
    ['Fen hag', 40],
  ],
  ['**Hoard**: 20 GP, 30 SP, 100 CP, 5 PP'],
  ['**Mail**: AC 15, Cost 50, Weight 20, Slots 2'],
  ['The crown can be struck directly (HP 4, Armor 0).'],
  ['The wearer gains AC 15, HP 5.'],
];

runCases([
  ...FORMS.map(([text, ...monsters]) => ({
    name: `stats in ${JSON.stringify(text.slice(0, 70))}`,
    text: lair(text),
    adventure: { monsters: monsters.map(([name, ...hp]) => ({ name, hp })) },
  })),
  {
    name: 'stats typed as code open their card, and their dice roll',
    text: lair('`Weir troll, HP: 45, AC: 14, Claw 2d6+3`'),
    report: { areas: [{ monsters: ['Weir troll'], dice: ['2d6+3'] }] },
  },
  {
    name: 'counts in words, in any language',
    text: lair('**drei Molche** (HP 1), **deux tritons** (HP 2), **cinco ratas** (HP 3) and **four elks** (HP 4)'),
    report: { areas: [{ trackers: (trackers) => trackers.map(({ hp }) => hp.length).join() === '3,2,5,4' }] },
  },
  {
    name: 'scores that each have a modifier and a save are a part of their stat block',
    text: lair(
      '#### Eel\n\n**AC** 12\n\n**HP** 9\n\n| | | MOD | SAVE | | | MOD | SAVE |\n|-|-|-|-|-|-|-|-|\n| Str | 8 | -1 | -1 | Dex | 14 | +2 | +4 |\n\n**CR** 1',
    ),
    report: { monsters: [{ fields: (fields) => fields.slice(2).join(' ') === 'Str,8 (-1) -1 Dex,14 (+2) +4 CR,1' }] },
  },
  {
    name: 'stats with no name are noted',
    text: lair('It wakes! Use AC 12, HP 9, bite 1d6.'),
    report: { monsters: [] },
    problems: ['6 stats-missed'],
  },
]);
