// What the GM adds in play. The page saves it, and an import reads it from a saved page.
import * as v from 'valibot';
import { holds } from './id-schemas';
import { asText, oneLine, paragraphs } from './markdown-text';
import { count, listOf } from './schema';

/** A room or a person. All that the GM types is plain words, and only `readAloud` can be sent. */
const addedEntry = v.object({
  id: v.string(),
  /** Null for a person. */
  key: v.nullable(v.string()),
  name: v.string(),
  readAloud: v.string(),
  text: v.string(),
  /** The file's own entry, once the file has it. The addition stays, as another party's play may still name it. */
  became: v.optional(holds.area),
});

const addedMonster = v.object({
  id: v.string(),
  name: v.string(),
  /** The entry that they are in. */
  entry: holds.area,
  count,
  hp: v.union([count, v.string()]),
  armour: v.string(),
  morale: v.string(),
  text: v.string(),
  became: v.optional(v.object({ monster: holds.monster, group: v.optional(holds.creature) })),
});

/** Other words for one run of an entry's text. The author's are kept beside them. */
const correction = v.object({ entry: holds.area, place: v.string(), was: v.string(), now: v.string() });

export const additionFields = {
  addedEntries: listOf(addedEntry),
  addedMonsters: listOf(addedMonster),
  corrections: listOf(correction),
};

export type AddedEntry = v.InferOutput<typeof addedEntry>;
export type AddedMonster = v.InferOutput<typeof addedMonster>;
export type Correction = v.InferOutput<typeof correction>;

export const linesOf = (text: string): string[] => text.split('\n').map(oneLine).filter(Boolean);

export const addedTitle = ({ key, name }: AddedEntry): string => (key ? `${key}. ${name}` : name);

export const statsOf = ({ hp, armour, morale }: AddedMonster) =>
  (
    [
      { label: 'HP', value: String(hp), role: 'hit points' },
      { label: 'AC', value: armour, role: 'armour' },
      { label: 'Morale', value: morale, role: 'morale' },
    ] as const
  ).filter(({ value }) => value);

export const mentionWords = ({ count, name }: AddedMonster): string => (count > 1 ? `${count} ${name}` : name);

/** Markdown, without its heading. */
export const writeEntryText = ({ readAloud, text }: AddedEntry): string[] =>
  [
    paragraphs(readAloud)
      .map((line) => `> ${line}`)
      .join('\n>\n'),
    ...paragraphs(text),
  ].filter(Boolean);

export const writeMention = (monster: AddedMonster): string =>
  `**${asText(mentionWords(monster))}** (HP ${monster.hp})`;

export const writeStatBlock = (monster: AddedMonster): string =>
  [
    '```statblock',
    `name: ${oneLine(monster.name)}`,
    ...statsOf(monster).map(({ label, value }) => `${label}: ${oneLine(value)}`),
    ...linesOf(monster.text).map((line) => `- ${line}`),
    '```',
  ].join('\n');

export const writeCorrection = ({ was, now }: Correction, title: string): string =>
  asText(was ? `In ${title}, “${was}” should read “${now}”.` : `In ${title}, you had written “${now}”.`);
