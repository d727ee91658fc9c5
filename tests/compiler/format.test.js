import { fence, keys, png, titled } from '../support/case-parts.js';
import { runCases } from '../support/cases.js';

runCases([
  {
    name: 'key forms, and where an area ends',
    flagged: [24],
    text: titled(
      '### 1. Gate\n\nRust.\n\n### Lever\n\nStiff.\n\n### 2: Yard\n\nMud.\n\n## Rumours\n\nNone.\n\n### A3. Well\n\nDeep.\n\n### 4b. Loft\n\nHay.\n',
    ),
    report: {
      areas: [{ key: '1', name: 'Gate', text: /Stiff/ }, { key: '2', text: /^(?![^]*None)/ }, ...keys('A3', '4b')],
    },
  },
  {
    name: 'trackers, plurals and one value for several creatures',
    text: titled(
      '### 1. Den\n\n**2 wolves** (HP 7, 5), **three harpies** (HP 9) and a **locked chest**.\n\n## Beasts\n\n' +
        fence('statblock', 'name: Wolf') +
        fence('statblock', 'name: Harpy'),
    ),
    report: {
      areas: [
        {
          monsters: ['Wolf', 'Harpy'],
          trackers: [
            { monster: 'Wolf', hp: [7, 5] },
            { monster: 'Harpy', hp: [9, 9, 9] },
          ],
        },
      ],
    },
  },
  {
    name: 'a room key is not a die',
    text: titled('### D3. Chute\n\nIt drops to D4 and deals 1d4 damage. Roll d6.\n\n### D4. Cistern\n\nWater.\n'),
    report: { areas: [{ dice: ['1d4', '1d6'] }, { dice: [] }] },
  },
  {
    name: 'minus signs as a word processor writes them',
    text: titled(
      '### 1. Pool\n\nThe eel nips for 1d6 \u2212 2, its mate for 1d8\u20131, its young for 1d4\u00a0+\u00a01.\n',
    ),
    report: { areas: [{ dice: ['1d6-2', '1d8-1', '1d4+1'] }] },
  },
  {
    name: 'multipliers, keeps and percentiles',
    text: titled('### 1. Urn\n\n2d6 × 100 sp, 1d4x10 gp, 1d6 × 1,000 cp. Roll 4d6kh3, then d%.\n'),
    report: { areas: [{ dice: ['2d6*100', '1d4*10', '1d6*1000', '4d6kh3', '1d100'] }] },
  },
  {
    name: 'things that are not dice',
    text: titled(
      '### 1. Forge\n\nArmour takes a lasting -1. See `2d6`, [notes](https://example.com/1d6) and the word mod20x.\n',
    ),
    report: { areas: [{ dice: [] }] },
  },
  {
    name: 'a stat block keeps its punctuation',
    text: titled(
      fence(
        'statblock',
        'name: Mire hag',
        'attacks: Claw: +2, on a hit: 1d6',
        '- Bargain: says "choose: tooth or name" # once',
      ),
    ),
    report: {
      monsters: [
        {
          name: 'Mire hag',
          fields: [['attacks', 'Claw: +2, on a hit: 1d6']],
          abilities: ['Bargain: says "choose: tooth or name" # once'],
        },
      ],
    },
  },
  {
    name: 'an image with a space in its name, written three ways',
    text: titled(
      '### 1. Hut\n\n![](art/mire%20hag.png)\n\n![](<art/mire hag.png>)\n\n' +
        fence('statblock', 'name: Hag', 'art: art/mire hag.png "Public domain"'),
    ),
    files: { 'art/mire hag.png': png(), 'art/unused.png': png('b') },
    report: { images: ['art/mire hag.png'] },
  },
  {
    name: 'a missing player map never falls back to the GM map',
    text: titled('### 1. Hall\n\nDust.\n', 'map: gm.png', 'player_map: nowhere.png'),
    files: { 'gm.png': png() },
    report: { maps: [{ image: 'gm.png', playerImage: null }] },
    flagged: [4],
  },
  {
    name: 'pins',
    text: titled('### 1. Hall\n\nDust.\n\n' + fence('map', '1: 50, 62.5', '9: 10, 10'), 'map: gm.png'),
    files: { 'gm.png': png() },
    report: { maps: [{ playerImage: 'gm.png', pins: { 1: [50, 62.5] } }] },
    flagged: [11],
  },
  {
    name: 'two other tables in one entry',
    text: titled(
      fence('perhaps', 'title', '  Omen', 'output', '  [Odd colours] smoke and [noises]') +
        fence('perhaps', 'title', '  Odd Colours', 'list', '  green') +
        fence('perchance', 'noises', '\thumming // faint'),
    ),
    rolls: { Omen: ['green smoke and humming'] },
  },
  {
    name: 'choices, ranges, dice and unique picks',
    text: titled(
      fence(
        'perhaps',
        'title',
        '  Loot',
        'item',
        '  {2-3} {gems|{red|blue} beads} ^2',
        '  1d2+4 coins ^0.5',
        '  a sword (d8)',
      ) + fence('perhaps', 'title', '  Pair', 'output', '  [who.selectUnique(2)]', 'who', '  cook', '  monk'),
    ),
    rolls: {
      Loot: [
        '2 gems',
        '3 gems',
        '2 red beads',
        '3 red beads',
        '2 blue beads',
        '3 blue beads',
        '5 coins',
        '6 coins',
        'a sword (d8)',
      ],
      Pair: ['cook, monk', 'monk, cook'],
    },
  },
  {
    name: 'mistakes are reported on their own lines, and the rest is built',
    text: titled(
      '### 1. Hall\n\n![](gone.png)\n\n' +
        fence('clock', 'name: Flood', 'segments: 40') +
        fence('perhaps', 'title', '  Noises', 'output', '  [sund]', 'sound', '  drip'),
      'wandering: Noses',
    ),
    report: { areas: keys(1), clocks: [{ name: 'Flood', segments: 24 }] },
    flagged: [3, 7, 11, 17],
  },
  {
    name: 'saved by Notepad, with a colon in the title',
    text: '\ufeff---\r\ntitle: Part 2: The Well\r\n---\r\n\r\n### 1. Rim\r\n\r\n> Cold air rises.\r\n',
    report: { title: 'Part 2: The Well', areas: [{ key: '1', name: 'Rim', readAloud: ['Cold air rises.'] }] },
  },
]);
