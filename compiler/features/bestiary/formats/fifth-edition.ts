// The stat block and the spell of fifth edition, which each of its data formats is turned into.
import type { Ability } from '../../monsters/draft';
import { modifierOf, xpOfChallenge } from '../../monsters/facts';
import { NO_LINE, type Block } from '../collection';

export const SCORES = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'] as const;
type Score = (typeof SCORES)[number];

export interface Feat {
  /** With its uses: `Breath (Recharge 5–6)`. */
  name: string;
  desc: string;
}

interface FifthEditionMonster {
  size: string;
  type: string;
  alignment: string;
  armour: string;
  hp: number;
  hitDice: string;
  speed: string;
  initiative?: number | null | undefined;
  score: (name: Score) => number;
  /** The fields between the scores and the challenge, by label. An empty one is left out. */
  details: Record<string, string>;
  challenge: number | string;
  xp?: number | null | undefined;
  /** By heading. */
  feats: Record<string, Feat[]>;
}

export const signed = (bonus: number) => (bonus < 0 ? `${bonus}` : `+${bonus}`);
export const capitalised = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);
export const listed = (items: (string | false | null | undefined)[]) => items.filter(Boolean).join(', ');
export const withNote = (words: string | number, note: string) => (note ? `${words} (${note})` : `${words}`);

/** Some files leave out what Constitution adds. */
function hitDiceOf({ hitDice, score }: FifthEditionMonster): string {
  const bonus = Number(/^(\d+)d\d+$/.exec(hitDice)?.[1] ?? 0) * modifierOf(score('constitution'));
  return (bonus === 0 ? hitDice : hitDice + signed(bonus)).replace(/ ?([-+]) ?/, ' $1 ');
}

function challengeOf({ challenge, xp }: FifthEditionMonster): string {
  const value = Number(challenge);
  const rating =
    value > 0 && value < 1 ? `1/${Math.round(1 / value)}` : String(Number.isNaN(value) ? challenge : value);
  const points = xp ?? xpOfChallenge(rating);
  return withNote(rating, points === undefined ? '' : `${String(points).replace(/\B(?=(?:\d{3})+$)/g, ',')} XP`);
}

/** A line of a description is a paragraph, or an item of a list. */
const asParagraphs = (desc: string) =>
  desc
    .trim()
    .replace(/^[ \t]*• ?/gm, '- ')
    .replace(/\n+(?![-|*] |\|)/g, '\n\n');

export function fifthEditionBlock(monster: FifthEditionMonster): Block {
  const scores = SCORES.map((name): [string, string] => {
    const score = monster.score(name);
    return [name.slice(0, 3).toUpperCase(), withNote(score, signed(modifierOf(score)))];
  });
  const fields: [label: string, value: string][] = [
    ['', listed([`${capitalised(monster.size)} ${monster.type}`.trim(), monster.alignment])],
    ['Armor Class', monster.armour],
    ['Hit Points', withNote(monster.hp, hitDiceOf(monster))],
    ['Speed', monster.speed],
    ['Initiative', typeof monster.initiative === 'number' ? signed(monster.initiative) : ''],
    ...scores,
    ...Object.entries(monster.details),
    ['Challenge', challengeOf(monster)],
  ];
  const abilities = Object.entries(monster.feats).flatMap(([group, feats]) =>
    feats.map(({ name, desc }): Ability => ({
      group,
      name,
      text: `***${name}.*** ${asParagraphs(desc)}`,
      line: NO_LINE,
    })),
  );
  return { fields: fields.flatMap(([label, value]) => (value ? { label, value, line: NO_LINE } : [])), abilities };
}

interface Spell {
  level: number;
  school: string;
  isRitual: boolean;
  castingTime: string;
  range: string;
  components: string;
  duration: string;
  needsConcentration: boolean;
  desc: string;
  higherLevels: string;
}

export function spellMarkdown(spell: Spell): string {
  const school = spell.school.toLowerCase();
  const kind = spell.level === 0 ? `${school} cantrip`.trim() : `level ${spell.level} ${school}`.trim();
  const facts = {
    'Casting time': spell.castingTime,
    Range: spell.range,
    Components: spell.components,
    Duration: listed([spell.needsConcentration && 'concentration', spell.duration.toLowerCase()]),
  };
  return [
    `*${withNote(capitalised(kind), spell.isRitual ? 'ritual' : '')}*`,
    Object.entries(facts)
      .flatMap(([label, value]) => (value ? `**${label}** ${value}` : []))
      .join(' · '),
    spell.desc,
    spell.higherLevels && `***At higher levels.*** ${spell.higherLevels}`,
  ].join('\n\n');
}

/** `Succubus/Incubus` goes by either, `Deep Gnome (Svirfneblin)` too, and `Swarm of Rats` is a rat swarm. */
export function aliasesOf(name: string): string[] {
  const [, bare, bracketed = ''] = /^(.+?) \((.+)\)$/.exec(name) ?? [];
  if (bare) return /ed$|form$/i.test(bracketed) ? [bare] : [bare, bracketed];
  const [, form] = /^(.+), \w+ Form$/.exec(name) ?? [];
  const [, swarming] = /^Swarm of (.+)$/.exec(name) ?? [];
  return form ? [form] : swarming ? [`${swarming} swarm`] : name.split('/').filter((part) => part !== name);
}
