import { expect, test } from 'vitest';
import { walk } from '../../runtime/contract/prose';
import { fence, titled } from '../support/case-parts.js';
import { compileText, runCases } from '../support/cases.js';

const BEASTS = [
  'Wolf',
  'Mouse',
  'Swarm of rats',
  'Three Sisters',
  'Cyclops',
  'Zombie',
  'Valkyrie',
  'Shaman',
  'Man-at-arms',
  'Guard',
  'Guards',
  'Barrow wight\naliases: dead king, Aldric',
];
const den = (text) =>
  titled(`### 1. Den\n\n${text}\n\n## Beasts\n\n${BEASTS.map((name) => fence('statblock', `name: ${name}`)).join('')}`);

runCases([
  ...[
    ['**mice**', 'Mouse'],
    ['**2 swarms of rats**', 'Swarm of rats'],
    ['**Three Sisters**', 'Three Sisters'],
    ['**cyclopes**', 'Cyclops'],
    ['**zombies**', 'Zombie'],
    ['**valkyries**', 'Valkyrie'],
    ['**shamans**', 'Shaman'],
    ['**men at arms**', 'Man-at-arms'],
    ['**guards**', 'Guards'],
    ['**the dead king**', 'Barrow wight'],
    ['**1d4+1 wolves:**', 'Wolf'],
    ['**Aldric’s**', 'Barrow wight'],
  ].map(([text, name]) => ({
    name: `${text} is ${name}`,
    text: den(text),
    report: { areas: [{ monsters: [name], trackers: [] }] },
  })),
  ...[
    ['3 **wolves** (HP 4)', [4, 4, 4]],
    ['Two **wolves** (hp: 4)', [4, 4]],
    ['**a pair of wolves** (4 hp)', [4, 4]],
    ['**2 wolves** (HP 1d6 + 1 each)', ['1d6+1', '1d6+1']],
    ['***2 wolves*** (HP 4 and 5)', [4, 5]],
    ['**2 wolves (HP 4,5)**', [4, 5]],
    ['In room 3 **wolves** (HP 4)', [4]],
    ['**2\u00a0wolves**\n(HP\u00a04)', [4, 4]],
    ['**wolf** (HP 4, AC 12)', [4]],
    ['**half a dozen wolves** (HP 1)', [1, 1, 1, 1, 1, 1]],
  ].map(([text, hp]) => ({
    name: `trackers for ${text}`,
    text: den(text),
    report: { areas: [{ trackers: [{ monster: 'Wolf', hp }], dice: [] }] },
  })),
  {
    name: 'bold with no stat block gets trackers, and keeps its text',
    text: den('**2 cultists** (HP 3) chant.'),
    report: {
      areas: [{ monsters: [], trackers: [{ monster: 'cultists', hp: [3, 3] }], text: '2 cultists (HP 3) chant.' }],
    },
  },
  {
    name: 'several values win over the count',
    text: den('Look:\n**3 wolves** (HP 4, 5)'),
    problems: ['7 hp-count'],
    report: { areas: [{ trackers: [{ hp: [4, 5] }] }] },
  },
  {
    name: 'hit points that are not numbers',
    text: den('**wolf** (HP lots)'),
    problems: ['6 hp-unreadable'],
    report: { areas: [{ text: 'wolf (HP lots)' }] },
  },
  {
    name: 'too many creatures',
    text: den('**1000000 wolves** (HP 4)'),
    problems: ['6 hp-limit'],
    report: { areas: [{ trackers: [{ hp: (hp) => hp.length === 100 }] }] },
  },
]);

async function mentionIds(text) {
  const { adventure } = await compileText(text);
  const mentions = adventure.entries.flatMap(({ prose }) => [...walk(prose)]).filter(({ type }) => type === 'mention');
  expect(new Set(mentions.map(({ id }) => id)).size).toBe(mentions.length);
  return mentions.filter(({ hp }) => hp[0] > 6).map(({ id }) => id);
}

test('a new room, monster or passing mention moves no tracker', async () => {
  const pack = '**wolf** (HP 7) and **wolves** (HP 8, 8)';
  const before = await mentionIds(den(pack));
  const edited = den(`A **mouse** (HP 1) fears the **wolf**. ${pack}`).replace(
    '### 1.',
    '### 0. Path\n\n**wolf** (HP 2)\n\n### 1.',
  );
  expect(before).toHaveLength(2);
  expect(await mentionIds(edited)).toEqual(before);
});
