// The monster file of Basic Fantasy, in which a name is written as in an index: `Ant, Giant`.
import * as v from 'valibot';
import { fields } from '../../../project/json';
import { NO_LINE, type Block, type Collection, type ListedMonster } from '../collection';
import type { Records } from '../records';
import { signed, withNote } from './fifth-edition';
import { maybeList, name, number, numberOrText, paragraphs } from './schemas';

const maybe = v.nullish(numberOrText, '');
const monster = fields({
  name,
  armorclass: numberOrText,
  hitdice: numberOrText,
  attackbonus: v.nullish(number),
  ...v.entriesFromList(['noattacks', 'damage', 'movement', 'noappearing', 'saveas', 'morale', 'treasure', 'xp'], maybe),
  description: paragraphs,
  dragontable: maybeList(v.union([numberOrText, v.array(numberOrText)], 'a row')),
});

/** A second part that is a creature's whole name: `Lycanthrope, Werewolf`. */
const STANDS_ALONE = /^were|saur|cyclops|python|narwhal|viper|cobra|tarantula|gecko|barracuda|piranha|catfish|widow/i;

function namesOf(written: string): Pick<ListedMonster, 'name' | 'aliases'> {
  const [, indexed = '', other = ''] = /^([^(]*)(?:\((?:(?:or|and) )?(.*)\))?/.exec(written.replaceAll('*', '')) ?? [];
  const [head = '', ...parts] = indexed.split(',').map((part) => part.trim());
  const kind = /\d|^common$/i.test(parts[0] ?? '') ? '' : (parts.shift() ?? '');
  const isAlone = STANDS_ALONE.test(kind) || (kind !== '' && /^dinosaur$/i.test(head));
  const whole = `${kind} ${head}`.trim();
  const bare = isAlone ? kind : whole;
  // `Bear, Grizzly (or Brown)` is a brown bear, and `Frog, Giant (and Toad, Giant)` a giant toad.
  const alias = kind && written.includes('(or ') ? `${other} ${head}` : other.split(', ').reverse().join(' ');
  const variant = parts.filter((part) => !/^common$/i.test(part)).join(' ');
  const title = withNote(bare, variant) || written;
  return { name: title, aliases: [...new Set([bare, whole, alias])].filter((one) => one && one !== title) };
}

function tableOf(rows: v.InferOutput<typeof monster>['dragontable']): string {
  const [header = [], ...body] = rows.filter((row) => Array.isArray(row));
  const line = (cells: (string | number)[]) => `| ${cells.join(' | ')} |`;
  return header.length > 0 ? [header, header.map(() => '-'), ...body].map(line).join('\n') : '';
}

function blockOf(own: v.InferOutput<typeof monster>): Block {
  // `1 Hit Point` stands where hit dice would.
  const isFixed = /^\w+ (?:hit points?|hp)\b/i.test(String(own.hitdice));
  const stats = {
    'Armor Class': own.armorclass,
    [isFixed ? 'Hit Points' : 'Hit Dice']: own.hitdice,
    'Attack Bonus': typeof own.attackbonus === 'number' ? signed(own.attackbonus) : '',
    Attacks: own.noattacks,
    Damage: own.damage,
    Movement: own.movement,
    'No. Appearing': own.noappearing,
    'Save As': own.saveas,
    Morale: own.morale,
    Treasure: own.treasure,
    XP: own.xp,
  };
  const texts = [own.description, tableOf(own.dragontable)].filter(Boolean);
  return {
    fields: Object.entries(stats).flatMap(([label, value]) =>
      value === '' ? [] : { label, value: String(value), line: NO_LINE },
    ),
    abilities: texts.map((text) => ({ text, group: 'Description', line: NO_LINE })),
  };
}

export const readBasicFantasy = (records: Records): Partial<Collection> => ({
  monsters: records
    .take((given) => 'armorclass' in given || 'hitdice' in given, monster)
    .map((own) => ({ ...namesOf(own.name), system: 'old-school', block: () => blockOf(own) })),
});
