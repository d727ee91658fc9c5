// Random runs of acts on the keep, for the laws that every session obeys.
import fc from 'fast-check';
import { compile, openProject } from '../../compiler/index';
import { walk } from '../../runtime/contract/prose';
import { runsIn } from '../../runtime/contract/runs';
import { settle, update } from '../../runtime/core/update';
import { seeded } from '../../runtime/dice/random';
import { readDice } from '../../runtime/dice/typed-dice';
import { creaturesOf, groupsIn } from '../../runtime/features/monsters/trackers';
import { wav } from '../support/clips.js';
import { KEEP, keep } from '../support/keep.js';
import { newSession, rules } from './rules.js';

export async function adventureOf(text, more = {}) {
  const files = Object.entries({ ...keep(text), ...more }).map(([path, content]) => {
    const bytes = Buffer.from(content);
    return { path, size: bytes.length, read: async () => bytes };
  });
  return (await compile(await openProject(files))).adventure;
}

const STEPS =
  '\n```procedure\n- A SECRET 1d6.\n- every 2: [Noises]\n```\n\n- [ ] A SECRET task\n- [x] Another, for 2d6 gp or 50 XP\n';

export const adventure = await adventureOf(KEEP.replace('Deep, and', '![SECRET](drip.wav)\n\nDeep, and') + STEPS, {
  'drip.wav': wav(0.01),
});

export const nodes = (type) =>
  adventure.entries.flatMap(({ prose }) => [...walk(prose)]).filter((node) => node.type === type);
const groups = adventure.entries.flatMap(({ prose }) => groupsIn(prose, adventure));
export const creatures = nodes('mention').flatMap((mention) => creaturesOf(mention));

const any = (list) => fc.constantFrom(...list);
const number = (min, max) => fc.integer({ min, max });
const point = fc.tuple(number(0, 100), number(0, 100));
const polygon = fc.array(point, { minLength: 3, maxLength: 5 });
const polygonGround = polygon.map((points) => ({ kind: 'polygon', points }));
const patch = any([
  [
    [10, 40],
    [30, 60],
  ],
]);
const area = any(['1', '2', '3']);
const map = any(['main']);
const marker = any(['', 'Cart']);
const light = number(1, 3);
const clock = any([...adventure.clocks.map(({ id }) => id), '/added/1']);
const each = any(['turn', 'round']);
const started = number(1, 20).map((act) => act * 1000);
const table = any(adventure.tables.map(({ id }) => id));

const fighter = any([...creatures.map(({ id }) => id), '(fight)/1', '(fight)/2', '(party)/1', '(party)/2']);
const ids = fc.array(fighter, { maxLength: 6 });
const character = { name: 'Ida', hp: 8, ac: '14' };
const strangers = { name: 'SECRET thing', monster: null, count: '1d3' };

export const FIGHT_ACTS = {
  addCharacters: {
    characters: any([[character], [{ name: 'Bo', hp: null, ac: '' }], [{ ...character, hp: '1d8', hpLeft: 3 }]]),
  },
  editCharacter: { character: number(1, 3).map((id) => ({ ...character, id })) },
  moveCharacter: { id: number(1, 3), by: any([-1, 1]) },
  removeCharacter: { id: number(1, 3) },
  startFight: { from: any([{ area: '1' }, { area: '2' }, strangers, { ...strangers, hp: '1d6' }]) },
  endFight: {},
  showFight: { on: any([true, true, false]) },
  passTurn: {},
  rollInitiative: {},
  setInitiative: { id: fc.oneof(fighter, any(['party', 'foes'])), value: number(-2, 20) },
  setInitiativeRule: { bySide: fc.boolean(), eachRound: fc.boolean() },
  strike: { ids, how: any(['hit', 'half', 'heal', 'set', 'temp']), amount: any([0, 3, 9, '1d6']) },
  addCondition: { ids, name: any(['SECRET curse']), rounds: any([null, 1, '1d4']) },
  removeCondition: { id: fighter, name: any(['SECRET curse']) },
  setFled: { ids, on: fc.boolean() },
  nameFoes: { ids, name: any(['Shadow', null]) },
  changeSides: { ids },
  removeFoes: { ids },
  rollMorale: { monster: any(adventure.monsters.map(({ id }) => id)) },
  setSystem: { name: any(['5e', 'old-school', 'story']) },
  typeStats: { kind: any([strangers.name]), hp: any([null, 5, '1d8']), ac: any(['', 'SECRET']) },
  trackNumber: { owners: ids, label: any(['SECRET']), max: any([3, null]) },
};

/** A token's id is drawn when it is placed, so these name the markers. tokens.test.js runs them on creatures. */
const token = marker.map((label) => `/${label}`);
const TOKEN_ACTS = {
  placeTokens: { map, area: fc.oneof(area, any([undefined])), at: point },
  moveTokens: { moves: fc.array(fc.record({ id: token, at: point }), { maxLength: 2 }) },
  hideTokens: { ids: fc.array(token, { maxLength: 2 }), on: fc.boolean() },
  removeTokens: { ids: fc.array(token, { maxLength: 1 }) },
  drawGrid: { on: fc.boolean() },
};

/** Each act, with the details that it may be given. */
export const ACTS = {
  addEntry: {
    added: any([null, '4'].map((key) => ({ key, name: 'SECRET nook', readAloud: 'Dust.', text: 'A SECRET 1d6.' }))),
  },
  addMonster: {
    added: any(
      [4, '1d6'].map((hp) => ({ name: 'SECRET', entry: '2', count: 2, hp, armour: '', morale: '7', text: '' })),
    ),
  },
  removeAddition: { id: started.map((now) => `+${now}`) },
  correct: {
    area,
    runs: any(adventure.entries.map(({ prose }) => runsIn(prose).map((run) => ({ ...run, now: 'SECRET anew' })))),
  },
  toggleVisited: { area },
  toggleCleared: { area },
  toggleTick: { tick: any(nodes('element').flatMap(({ tick }) => tick ?? [])) },
  toggleShown: { area },
  enterArea: { area },
  writeNote: { area, text: any(['', 'SECRET', 'SECRET door']) },
  paintFog: {
    map,
    cover: fc.boolean(),
    ground: fc.record(
      { kind: any(['stroke']), points: fc.array(point, { minLength: 1 }), radius: number(1, 9) },
      { noNullPrototype: true },
    ),
  },
  fogAll: { map },
  putMarksBack: { map },
  dropMarks: { map },
  removePin: { map, area },
  walk: { map, at: point, seen: fc.array(polygonGround, { maxLength: 1 }) },
  toggleDoor: {
    map,
    at: any([
      [40, 50],
      [60, 50],
    ]),
    seen: fc.array(polygonGround, { maxLength: 1 }),
  },
  setLightReach: { squares: number(-1, 12) },
  placePin: { map, area, at: point },
  sendText: { text: any(nodes('readAloud')) },
  sendImage: { image: any(nodes('image')) },
  sendPasted: { media: any(['/pasted/keep/1']) },
  showMap: { map: any(['main', 'gone']) },
  toggleBlank: {},
  toggleFrozen: {},
  leaveOut: { key: any(['idol.png', 'players.png']), on: fc.boolean() },
  stopClip: { started },
  loopClip: { started, loop: fc.boolean() },
  setVolume: { started, volume: number(-1, 2) },
  setCamera: { mode: any(['fit', 'follow', 'hold', 'inch']) },
  turnScreen: {},
  followView: { map, box: point.map(([left, top]) => ({ left, top, right: left + 30, bottom: top + 20 })) },
  panSquares: { by: fc.tuple(number(-3, 3), number(-3, 3)) },
  panTo: { at: point },
  placeMarker: { marker, map, at: point },
  ...TOKEN_ACTS,
  rollForPlayer: { who: any(['Ida']), dice: any(['2d6+1', '+5 adv'].map(readDice)) },
  letPlayersMove: { when: any(['never', 'turn', 'always']) },
  addMap: {
    picture: any([{ name: 'SECRET cave', media: '/pasted/keep/2.map', type: 'image/png', width: 90, height: 60 }]),
    grid: any([null, { size: 9, offset: [0, 0] }]),
    isBlank: fc.boolean(),
  },
  removeMap: {
    map: fc.oneof(
      map,
      started.map((now) => `+${now}`),
    ),
  },
  drawInk: { map, points: polygon },
  eraseInk: { map, points: polygon, reach: number(1, 20) },
  moveParty: { area },
  setGrid: { map, size: number(5, 50), offset: point },
  setPatch: {
    map,
    from: fc.oneof(patch, any([undefined])),
    to: fc.oneof(patch, fc.tuple(point, point), fc.tuple(point, point, point)),
  },
  toggleLifted: { map, patch },
  findSecret: {
    map,
    patch,
    ground: fc.array(polygon, { minLength: 1, maxLength: 2 }),
    inset: any([
      undefined,
      { box: { left: 10, top: 40, right: 30, bottom: 60 }, address: 'data:image/png;base64,AAAA' },
    ]),
  },
  setShapes: {
    map,
    shapes: fc.array(fc.record({ area, polygons: fc.array(polygon, { maxLength: 2 }) }), { maxLength: 2 }),
  },
  clearText: {},
  backToMap: {},
  nextTurn: { open: area },
  turnBack: {},
  checkWandering: {},
  addLight: { name: any(['Torch']), turns: number(1, 4), minutes: any([undefined, 1]), isEffect: fc.boolean() },
  nameLight: { light, name: any(['', 'Lamp']) },
  putOutLight: { light },
  relight: { light },
  adjustLight: { light, left: number(-1, 9) },
  toggleLightShown: { light },
  catchUpLights: {},
  pauseLights: {},
  resumeLights: {},
  rest: {},
  rollReaction: {},
  setRules: { rules: any([{ restEvery: 2 }, { reactions: 'noises' }, { lights: [{ name: 'Wick', minutes: 1 }] }]) },
  setWandering: { place: any(['', '2']), rules: any([{ every: 1 }, { table: null }, { chance: 1, die: 4 }]) },
  dropHouseRules: {},
  takeOwnWandering: {},
  askFor: { tool: any(['turns', 'fights']) },
  nextStep: { each },
  stepBack: { each },
  followProcedure: { each, procedure: any([null, 'each-turn']) },
  addClock: { name: any(['Flood']), segments: number(0, 30) },
  changeClock: { clock, segments: number(0, 30) },
  removeClock: { clock },
  toggleClockShown: { clock },
  removeLight: { light },
  damage: { creature: any(creatures), amount: number(-20, 20) },
  setHitPoints: { creature: any(creatures), hp: number(0, 30) },
  setTempHp: { creature: any(creatures), hp: number(0, 9) },
  endLasting: { id: fighter, condition: any(['', 'SECRET curse']) },
  toggleRollShown: {},
  clickClock: { clock, box: number(1, 4) },
  rollDice: { notation: any(['1d20', '4d6kh3-2']), label: any(['SECRET']) },
  rollTyped: { dice: any(['d20+2 adv', '(2d6+1)/2'].map(readDice)) },
  rollTable: { table },
  setNoRepeats: { table, on: fc.boolean() },
  muster: { group: any(groups) },
  shortenLog: {},
  rerollPart: { table, path: fc.array(number(0, 3), { maxLength: 2 }) },
  note: { text: fc.string().map((text) => `SECRET ${text}`) },
  keepTime: { on: fc.boolean() },
  showTime: { on: fc.boolean() },
  setTime: { at: number(0, 3000) },
  passTime: { minutes: any([60, 240, 1440]), open: area },
  addEvent: { name: any(['SECRET ambush']), at: number(480, 900) },
  removeEvent: { index: number(0, 2) },
  takeAmount: { amount: any(nodes('element').flatMap(({ amount }) => amount ?? [])) },
  takeWords: { words: any(['', 'SECRET idol', '-5 gp']), entry: area },
  countFind: { id: number(1, 3), count: number(-9, 9) },
  removeFind: { id: number(1, 3) },
  awardXp: { count: number(0, 99) },
  startTimer: {},
  pauseTimer: {},
  endTimer: {},
  reset: {},
  ...FIGHT_ACTS,
};

export const action = fc.oneof(
  ...Object.entries(ACTS).map(([type, details]) => fc.record({ type: any([type]), ...details })),
);
export const run = fc.array(action, { maxLength: 60, size: 'max' });

function freeze(value) {
  if (typeof value === 'object' && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

/** Every session along the way, each frozen so that an act that alters one throws. */
export function play(actions, on = adventure) {
  const context = (i) => ({ adventure: on, rules, random: seeded(i), now: i * 1000 });
  const sessions = [freeze(settle(newSession(), context(0)))];
  for (const next of actions) sessions.push(freeze(update(sessions.at(-1), next, context(sessions.length))));
  return sessions;
}

export const holds = (...property) => fc.assert(fc.property(...property), { seed: 2026, numRuns: 60 });
