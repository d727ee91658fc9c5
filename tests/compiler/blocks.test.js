import { walk } from '../../runtime/contract/prose';
import { fence, png, titled } from '../support/case-parts.js';
import { runCases } from '../support/cases.js';

const files = { 'a.png': png('a'), 'b.png': png('b'), 'c.png': png('c') };
const pictures = (prose) => [...walk(prose)].filter(({ type }) => type === 'image');

runCases([
  {
    name: 'a stat block keeps its order, with live dice and a credit',
    text: titled(
      fence(
        'statblock',
        'HD: 2*',
        'Name: Newt',
        'bite: 1d4',
        'art: a.png “By Bo”',
        '- Slick: save or',
        '  slip for d6 turns.',
      ),
    ),
    files,
    report: {
      monsters: [
        {
          fields: [
            ['HD', '2*'],
            ['bite', '1d4'],
          ],
          abilities: ['Slick: save or slip for d6 turns.'],
        },
      ],
    },
    adventure: {
      entries: [{ prose: [{ type: 'statblock', monster: 'newt' }] }],
      monsters: [
        {
          forms: ['newt', 'newts'],
          art: { media: 'a.png', credit: 'By Bo' },
          fields: { 1: { value: [{ notation: '1d4' }] } },
        },
      ],
    },
  },
  {
    name: 'blocks with no name are shown as typed',
    text: titled(fence('statblock', 'ac: 3') + fence('clock', 'segments: 3')),
    problems: ['4 block-name-missing', '7 block-name-missing'],
    report: { monsters: [], clocks: [], sections: [{ text: 'ac: 3\nsegments: 3' }] },
  },
  {
    name: 'two blocks of one name',
    text: titled(fence('clock', 'name: Tide') + fence('clock', 'name: tide', 'segments: 0')),
    problems: ['8 block-name-duplicate', '9 clock-segments'],
    adventure: {
      clocks: [
        { id: 'tide', segments: 4 },
        { id: 'tide~2', segments: 1 },
      ],
    },
  },
  {
    name: 'every unused line is reported and stays visible',
    text: titled(
      fence('statblock', 'name: Newt', 'one') +
        fence('clock', 'name: Tide', 'segmnts: two') +
        fence('pace', 'three') +
        fence('map', '1: four') +
        fence('perhaps', '  five', 'list', '  a', 'six'),
    ),
    flagged: [6, 10, 13, 16, 19, 22],
    report: { sections: [{ text: 'one\nsegmnts: two\nthree\n1: four\nfive\nsix' }] },
  },
  { name: 'a misspelt fence', text: titled(fence('statblok', 'name: Newt')), problems: ['4 fence-near-miss'] },
  {
    name: 'pace marks are sorted, and leave no text',
    text: titled('## Pace\n' + fence('pace', '1:30: Boss', '20 min: Gate: open')),
    adventure: {
      entries: [{ prose: [] }],
      pace: [
        { minutes: 20, text: 'Gate: open' },
        { minutes: 90, text: 'Boss' },
      ],
    },
  },
  {
    name: 'several maps, with shapes and a grid',
    text: titled(
      '### A1. Hall\n### 2. Cellar\n' +
        fence(
          'map',
          'name: Cellars',
          'image: b.png',
          'player_image: c.png',
          'grid: 70',
          '02: 20, 30 | 10,20 30,20 30,40',
        ) +
        fence('map', 'a1: 50, 80'),
      'map: a.png',
    ),
    files,
    report: { maps: [{ pins: { A1: [50, 80] } }, { name: 'Cellars' }] },
    adventure: {
      maps: [
        { id: 'main', pins: { a1: [50, 80] } },
        {
          id: 'cellars',
          image: 'b.png',
          playerImage: 'c.png',
          grid: 70,
          shapes: {
            2: [
              [
                [10, 20],
                [30, 20],
                [30, 40],
              ],
            ],
          },
        },
      ],
    },
  },
  {
    name: "a level's map pins that level's keys",
    text: titled(
      '## Top\n### 1. Hall\n## Deep\n### 1. Pit\n' +
        fence('map', 'name: Deep', 'image: b.png', '1: 2, 3') +
        fence('map', '1: 4, 5', 'Deep/1: 6, 7'),
      'map: a.png',
    ),
    files,
    report: { maps: [{ pins: { 1: [4, 5], 'Deep/1': [6, 7] } }, { pins: { 1: undefined, 'Deep/1': [2, 3] } }] },
  },
  {
    name: 'bad pins and shapes',
    text: titled('### 1. Hall\n' + fence('map', '1: 150, 2', '1: 1, 2 | 3,4', '1: 5, 6')),
    problems: ['5 map-image-missing', '6 block-line-unused', '7 block-line-unused', '8 pin-duplicate'],
    report: { maps: [{ image: null, pins: { 1: [5, 6] } }] },
  },
  {
    name: 'a misspelt player map shows the players nothing',
    text: titled(fence('map', 'image: b.png', 'player_imge: c.png'), 'map: a.png', 'player_mp: c.png'),
    files,
    flagged: [4, 8],
    report: { maps: [{ playerImage: null }, { playerImage: null }] },
  },
  {
    name: 'a map is a map wherever it appears, and comes first',
    text: titled(
      '### 1. Hall\n![](c.png) ![](./a.png)\n\n> ![](b.png)\n\n' + fence('statblock', 'name: Newt', 'art: a.png'),
      'map: a.png',
      'player_map: b.png',
    ),
    files,
    report: { areas: [{ readAloud: [] }] },
    adventure: {
      media: [{ id: 'a.png' }, { id: 'b.png' }, { id: 'c.png' }],
      monsters: [{ art: { isMap: true } }],
      entries: [
        {
          prose: (prose) =>
            pictures(prose)
              .map(({ isMap }) => isMap)
              .join() === 'false,true,true',
        },
      ],
    },
  },
]);
