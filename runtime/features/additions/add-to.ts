import {
  additionFields,
  linesOf,
  mentionWords,
  statsOf,
  type AddedEntry,
  type AddedMonster,
  type Correction,
} from '../../contract/additions';
import type { Adventure, Entry, Monster } from '../../contract/adventure';
import { mentionId, type CreatureId } from '../../contract/ids';
import { byId } from '../../contract/lookup';
import { plainText, type Prose, type ProseNode } from '../../contract/prose';
import { correctionOf, fits, isAmount, replaceRuns } from '../../contract/runs';
import { asBuilt } from '../../core/additions';
import type { StateOf } from '../../core/session';
import { repeatHp } from '../../contract/stat-block-hp';
import { withDice } from '../../dice/written-dice';

export type Additions = StateOf<typeof additionFields>;

const element = (tag: string, children: Prose): ProseNode => ({ type: 'element', tag, children });
const paragraphsOf = (text: string): Prose => linesOf(text).map((line) => element('p', withDice(line)));

/** Only the compiler reads amounts of treasure. One that the GM has left as it was can still be taken. */
function withAmounts(text: string, [amount, ...others]: Prose): Prose {
  if (!amount) return withDice(text);
  const words = plainText([amount]);
  const at = ` ${text}`.replaceAll('(', ' ').indexOf(` ${words}`);
  if (at < 0) return withAmounts(text, others);
  return [...withDice(text.slice(0, at)), amount, ...withAmounts(text.slice(at + words.length), others)];
}

export const addedGroupId = ({ id }: AddedMonster): CreatureId => mentionId(id, 'added', 'hp');

function toEntry({ id, key, name, readAloud, text }: AddedEntry): Entry {
  const boxed = paragraphsOf(readAloud);
  const prose = paragraphsOf(text);
  if (boxed.length > 0) prose.unshift({ type: 'readAloud', children: boxed });
  return key === null
    ? { kind: 'section', id, name, prose, isPerson: true }
    : { kind: 'area', id, key, name, under: null, prose };
}

function toMonster(added: AddedMonster): Monster {
  const { id, name, hp, text } = added;
  return {
    id,
    name,
    forms: [name.toLowerCase()],
    fields: statsOf(added).map((stat) => ({ ...stat, value: withDice(stat.value) })),
    abilities: linesOf(text).map(withDice),
    hp: typeof hp === 'number' ? [hp] : [],
    hitDice: typeof hp === 'number' ? null : hp,
    count: null,
    art: null,
  };
}

function toMention(added: AddedMonster): ProseNode {
  const { id, name, count, hp } = added;
  const children = [element('strong', [mentionWords(added)])];
  const group = { id: addedGroupId(added), count, hp: repeatHp([hp], count), hpText: ` (HP ${hp})` };
  return element('p', [{ type: 'mention', monster: id, name, children, ...group }]);
}

export const squeezed = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();

export const says = (prose: Prose, words: string): boolean => squeezed(plainText(prose)).includes(squeezed(words));

export const isSetAside = (correction: Correction, adventure: Adventure): boolean =>
  !fits(correction, byId(asBuilt(adventure).entries, correction.entry)?.prose ?? []);

function isInFile(correction: Correction, { entries }: Adventure): boolean {
  const prose = byId(entries, correction.entry)?.prose;
  return !!prose && !fits(correction, prose) && says(prose, correction.now);
}

/** The additions that the file doesn't have. */
export const notInFile = (built: Adventure, { addedEntries, addedMonsters, corrections }: Additions): Additions => ({
  addedEntries: addedEntries.filter(({ became }) => !byId(built.entries, became)),
  addedMonsters: addedMonsters.filter(({ became }) => !byId(built.monsters, became?.monster)),
  corrections: corrections.filter((correction) => !isInFile(correction, built)),
});

export function addTo(adventure: Adventure, prep: Additions): Adventure {
  const { addedEntries, addedMonsters, corrections } = notInFile(adventure, prep);
  if (addedEntries.length + addedMonsters.length + corrections.length === 0) return adventure;
  function amend(entry: Entry): Entry {
    const own = corrections.filter((correction) => correction.entry === entry.id);
    const mentions = addedMonsters.filter((monster) => monster.entry === entry.id).map(toMention);
    if (own.length + mentions.length === 0) return entry;
    const corrected = replaceRuns(entry.prose, (run, nodes) => {
      const correction = correctionOf(run, own);
      return correction && withAmounts(correction.now, nodes.filter(isAmount));
    });
    return { ...entry, prose: [...corrected, ...mentions] };
  }
  const { entries, monsters } = adventure;
  const afterAreas = entries.findLastIndex(({ kind }) => kind === 'area') + 1 || entries.length;
  return {
    ...adventure,
    entries: entries.toSpliced(afterAreas, 0, ...addedEntries.map(toEntry)).map(amend),
    monsters: [...monsters, ...addedMonsters.map(toMonster)],
  };
}
