import { LOOKS, SYSTEMS, type Rules } from '../../runtime/contract/adventure';
import { didYouMean, foldName, slipOf } from '../core/names';
import type { Property } from '../core/front-matter';
import type { ParsedNote } from './parsed-note';
import type { Line, Source } from '../core/source';

/** The values of the `areas` setting. */
export const AREA_STYLE_NAMES = ['headings', 'bold', 'list', 'notes', 'none'] as const;
export type AreaStyleName = (typeof AREA_STYLE_NAMES)[number];

interface Setting<T> {
  /** Gives nothing for a bad value. */
  read: (text: string) => T | undefined;
  /** Ends the sentence "It must be …". */
  wants: string;
  choices?: readonly string[];
  /** A list is read without its bad items. */
  isList?: boolean;
}

const words: Setting<string> = { read: (text) => text, wants: 'text' };

const whole = (least: number): Setting<number> => ({
  read: (text) => (/^\d{1,6}$/.test(text) && Number(text) >= least ? Number(text) : undefined),
  wants: `a whole number, ${least} or more`,
});

const oneOf = <T extends string>(choices: readonly T[]): Setting<T> => ({
  read: (text) => choices.find((choice) => choice === text.toLowerCase()),
  wants: `one of ${choices.join(', ')}`,
  choices,
});

const UNIT = String.raw`turns?|(?<minutes>m|mins?|minutes?)|(?<hours>h|hrs?|hours?)`;
/** `Torch 6`, `Oil lamp: 24` or `Candle (2 turns)`; in real time, `Torch 60m` or `Lantern 4 hours`. */
const LIGHT = new RegExp(String.raw`^(?<name>.*[^\s:=(-])[\s:=(]+(?<length>[1-9]\d{0,5})(?:\s*(?:${UNIT}))?\)?$`, 'i');

const itemsOf = (text: string) => text.split(/[,;]/).flatMap((item) => item.trim() || []);

function readLights(text: string): Rules['lights'] | undefined {
  if (/^none$/i.test(text)) return [];
  const lights = itemsOf(text).flatMap((item): Rules['lights'] => {
    const { name, length, minutes, hours } = LIGHT.exec(item)?.groups ?? {};
    if (!name) return [];
    return [minutes || hours ? { name, minutes: Number(length) * (hours ? 60 : 1) } : { name, turns: Number(length) }];
  });
  return lights.length > 0 ? lights : undefined;
}

/** `6`, `d6` or `1d6`, as a number of sides. */
const die: Setting<number> = {
  read: (text) => whole(1).read(text.replace(/^1?[dwkк]/i, '')),
  wants: 'a number of sides, such as 6',
};

const keepOrJoin = oneOf(['keep', 'join'] as const);
const lineBreaks: typeof keepOrJoin = {
  ...keepOrJoin,
  read: (text) =>
    /^(?:true|yes|on)$/i.test(text) ? 'keep' : /^(?:false|no|off)$/i.test(text) ? 'join' : keepOrJoin.read(text),
};

const systems = oneOf(SYSTEMS);
/** `D&D 5e`, `dnd5e` or `5th edition` */
const FIFTH_EDITION = /^(?:d&d|dnd|dungeons (?:&|and) dragons)?\W*(?:5(?:\.5)?e?\b|(?:5th|fifth) ed)/i;
const OLD_SCHOOL =
  /^(?:old.?school|os[re]\b|b\/?x\b|ad&d|basic fantasy|cairn|knave|shadowdark|mausritter|dcc\b|m[öo]rk borg)/i;
/** Other tools use this key too, for a game's own name. */
const system: typeof systems = {
  ...systems,
  read: (text) => (FIFTH_EDITION.test(text) ? '5e' : OLD_SCHOOL.test(text) ? 'old-school' : systems.read(text)),
};

/** A `wandering` block reads its numbers as the front matter does. */
export const WANDERING_SETTINGS = { chance: whole(0), die, every: whole(0) };

const SETTINGS = {
  title: words,
  subtitle: words,
  id: words,
  lang: {
    read: (text: string) => (/^[a-z]{2,3}(?:[-_][a-z\d]{2,8})*$/i.test(text) ? text.replaceAll('_', '-') : undefined),
    wants: 'a language code such as en or pt-BR',
  },
  map: words,
  player_map: words,
  look: oneOf(LOOKS),
  system,
  lights: {
    read: readLights,
    isList: true,
    wants: 'names with their turns or minutes, such as "Torch 6, Lantern 60m"',
  },
  wandering: words,
  wandering_chance: WANDERING_SETTINGS.chance,
  wandering_die: WANDERING_SETTINGS.die,
  wandering_every: WANDERING_SETTINGS.every,
  reaction_table: words,
  rest_every: whole(0),
  hit_die: die,
  areas: oneOf(AREA_STYLE_NAMES),
  areas_under: words,
  places_under: words,
  people_under: words,
  reference_under: words,
  extra_areas: words,
  fold: words,
  extra_monsters: words,
  line_breaks: lineBreaks,
} satisfies Record<string, Setting<unknown>>;

type Name = keyof typeof SETTINGS;
const NAMES = Object.keys(SETTINGS) as Name[];

/** Each setting, with its values where there are only a few. */
export const SETTING_CHOICES = NAMES.map((name): [string, readonly string[]] => [
  name,
  (SETTINGS[name] as Setting<unknown>).choices ?? [],
]);

export interface Written<T> {
  value: T;
  line: Line;
}

/** What the file sets, and sets well. */
export type Settings = { [N in Name]?: Written<NonNullable<ReturnType<(typeof SETTINGS)[N]['read']>>> };

/** Front matter values that win over the file's. An empty one takes the file's away. */
export type Overrules = Readonly<Record<string, string | readonly string[]>>;

/** Other tools' keys that happen to be a letter away from ours. */
const FOREIGN = new Set(
  'systems book hook lock loot rights uid pid cid ids long land tile area gold food hold old'.split(' '),
);
const squeeze = (name: string) => foldName(name).replaceAll(' ', '');

function overruled(properties: readonly Property[], overrules: Overrules): Property[] {
  const chosen = Object.entries(overrules).map(([name, value]) => ({
    name,
    value: [value].flat().join(', '),
    line: 1,
  }));
  const names = new Set(chosen.map(({ name }) => squeeze(name)));
  return [...properties.filter(({ name }) => !names.has(squeeze(name))), ...chosen];
}

/** The first note's front matter. A near miss or a bad value is reported and left out. */
export function readSettings(notes: ParsedNote[], source: Source, overrules: Overrules = {}): Settings {
  const settings: Partial<Record<Name, Written<unknown>>> = {};
  for (const { name: typed, value: text, line } of overruled(notes[0]?.properties ?? [], overrules)) {
    const name = NAMES.find((known) => squeeze(known) === squeeze(typed));
    if (!name) {
      const slip = FOREIGN.has(foldName(typed)) ? undefined : slipOf(typed, NAMES);
      if (slip) source.report('setting-near-miss', line, `"${typed}" is not a setting.${didYouMean(slip)}`, slip);
      // A player map that was asked for, however badly, must not fall back to the GM's.
      if (slip?.meant === 'player_map') settings.player_map ??= { value: '', line };
      continue;
    }
    if (!text) continue;
    const setting: Setting<unknown> = SETTINGS[name];
    const value = setting.read(text);
    if (value === undefined) {
      const slip = slipOf(text, setting.choices ?? []);
      source.report(
        // The first release took `system` for another tool's key, and what it accepted must not become an error.
        name === 'system' ? 'system-unknown' : 'setting-value',
        line,
        `${name} must be ${setting.wants}, not "${text}". The default is used.${didYouMean(slip)}`,
        slip,
      );
      continue;
    }
    for (const item of setting.isList ? itemsOf(text) : [])
      if (setting.read(item) === undefined)
        source.report('setting-value', line, `${name} must be ${setting.wants}, so "${item}" is left out.`);
    if (settings[name]?.value)
      source.report('setting-duplicate', line, `${name} is set twice, and this one is used. Remove one.`);
    settings[name] = { value, line };
  }
  return settings as Settings;
}
