// A GM's table between evenings: files go through the real compiler, and the game through its saved form.
import { makeOutline } from '../../runtime/contract/outline/make-outline';
import { resumeGame, savedGame } from '../../runtime/core/resume';
import { settle, update } from '../../runtime/core/update';
import { seeded } from '../../runtime/dice/random';
import { creaturesIn, groupsIn, hitPoints } from '../../runtime/features/monsters/trackers';
import { playerView } from '../../runtime/features/screen/player-view';
import { formats, newSession, rules } from '../session/rules.js';
import { compileText } from '../support/cases.js';

async function build(files) {
  const { adventure } = await (typeof files === 'string' ? compileText(files) : compileText(undefined, files));
  return adventure;
}

export const picture = (drawing, width = 400, height = 300) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><desc>${drawing}</desc></svg>`;

export class Table {
  news = '';
  random = seeded(1);

  static async open(files) {
    const table = new Table();
    table.adventure = await build(files);
    table.session = settle(newSession(), table.context);
    const outline = makeOutline(table.adventure);
    table.outlines = { play: outline, preparation: outline };
    return table;
  }

  get context() {
    return { adventure: this.adventure, rules, random: this.random, now: 0 };
  }

  get areas() {
    return this.adventure.entries.filter(({ kind }) => kind === 'area');
  }

  get view() {
    return playerView(this.context, this.session, 'zine');
  }

  act(type, details) {
    this.session = update(this.session, { type, ...details }, this.context);
    return this;
  }

  entry(id) {
    return this.adventure.entries.find((entry) => entry.id === id);
  }

  groups(id) {
    return groupsIn(this.entry(id).prose, this.adventure);
  }

  creatures(id) {
    return creaturesIn(this.entry(id), this.adventure, this.session);
  }

  /** Of every tracker in the area, in reading order. */
  hp(id) {
    return this.creatures(id).map((creature) => hitPoints(this.session, creature).hp);
  }

  hurt(id, ...amounts) {
    const creatures = this.creatures(id);
    amounts.forEach((amount, i) => amount && this.act('damage', { creature: creatures[i], amount }));
    return this;
  }

  /** Leaves only what version 2 saved of the adventure. */
  asReleased() {
    const { areas, monsters, tables, clocks } = this.outlines.play;
    const outline = { areas: areas.map((area) => ({ ...area, sketch: undefined })), monsters, tables, clocks };
    this.outlines = { play: outline, preparation: outline };
    return this;
  }

  async rebuild(files) {
    const file = { adventure: '', title: '', party: '', savedAt: 0, ...savedGame(this.session, this.outlines) };
    const { data } = formats.session.read(formats.session.write(file));
    this.adventure = await build(files);
    return Object.assign(this, resumeGame(data, makeOutline(this.adventure), this.context));
  }
}
