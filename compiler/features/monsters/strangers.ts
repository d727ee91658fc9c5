import { mentionId } from '../../../runtime/contract/ids';
import { plainText, walk, type Count } from '../../../runtime/contract/prose';
import { slug } from '../../core/names';
import type { Finder } from '../../prose/finder';
import { UNIT } from '../../prose/references/words';
import { nameOfOne, singular } from './bestiary';
import { isPluralName } from './borrowing';
import { countAcross, countBefore, splitCount } from './count';

/** What else a room's text counts and sets in bold. Only the last word of a name decides, so bone golems are creatures. */
const THINGS = new Set(
  `alcove altar amulet arch archway armor armour arrow attack axe bag banner barrel basin basket bead bed bedroll bell bench
  blanket boat body bolt bone bonus book bookcase bookshelf boot bottle boulder bow bowl box bracelet brazier bridge bucket
  bunk button cabinet cage candle carpet cart carving cask cauldron cave cell chain chair chamber charge check chest chute
  circle cloak clue coffer coffin coin column corpse corridor crate crossbow crown crystal cup cupboard curtain dagger dart
  desk diamond die door doorway dose egg emerald entrance exit figurine fire fireplace flask floor footprint fountain fresco
  gate gem goblet grate grave hall hallway hammer hatch helmet herb hole house hut idol ingot item jar jewel journal jug keg
  key knife ladder lamp lantern letter level lever lock mace map mask mirror mosaic mural mushroom necklace niche note oil
  opening painting passage passageway path pearl pedestal piece pile pillar pit plate platform pool portal portcullis pot
  potion pouch rack ration ring rock rod roll room rope ruby rug rune sack sapphire sarcophagus save sconce scroll shaft shelf
  shield shrine sign skull spear spell spike staff stair staircase stairway statue statuette step stone stool success sword
  symbol table tablet tapestry tent throne throw tomb tome torch tower track trap trapdoor tree tripwire trunk tunnel urn vase
  vial wagon wall wand way weapon well window
  bit few little lot`.split(/\s+/),
);
/** Up to four words, and no figures. */
const NAME = /^\p{L}[\p{L}'’-]*(?: [\p{L}'’-]+){0,3}$/u;
/** Plurals with no ending of their own. */
const UNCHANGED = /(?:folk|fish|dead|sheep|deer|drow|duergar|fey|spawn|kin|ren|people|[aeou]e|i)$/i;
/** What follows `a **Stealth**` or `a **Passive Wisdom**`. */
const NAMES_A_ROLL = /^ (?:\(\p{L}+\) )?(?:check|sav(?:e|ing)|roll|test|score|higher|of \d)/iu;
const ARTICLE = /(?:^|\s)an? $/i;

function couldBeCreatures(name: string, count: Count): boolean {
  const [noun = ''] = name.split(/ (?:of|at|in|with) /);
  const last = noun.split(' ').at(-1) ?? '';
  const isPlural = nameOfOne(last) !== undefined;
  const agrees = count === null || count === 1 ? !isPlural : isPlural || UNCHANGED.test(last);
  return NAME.test(name) && agrees && !THINGS.has(singular(last)) && !UNIT.test(last);
}

/** A bold name with a count or an article, and no stats. It looks as it did, and can join a fight. */
export const findStrangers: Finder = (spans, scope) =>
  spans.map((span, i) => {
    const { node } = span;
    if (typeof node === 'string' || node.type !== 'element' || !['strong', 'b'].includes(node.tag)) return span;
    if (walk(node.children).some(({ type }) => type === 'mention' || type === 'link')) return span;
    const previous = spans[i - 1]?.node;
    const before = typeof previous === 'string' ? previous : '';
    const text = plainText(node.children)
      .replace(/\s+/g, ' ')
      .replace(/[.,:;!]$/, '');
    const { name, count: inside } = splitCount(text);
    const count = inside ?? (isPluralName(name) ? countAcross(before) : countBefore(before));
    const hasArticle = ARTICLE.test(before) || /^an? /i.test(text);
    const next = spans[i + 1]?.node;
    if (typeof next === 'string' && NAMES_A_ROLL.test(next)) return span;
    if ((!count && !hasArticle) || !couldBeCreatures(name, count)) return span;
    const id = scope.ids.take(mentionId(scope.entry.id, slug(singular(name)), count ? 'counted' : 'named'));
    const one = (nameOfOne(name) ?? name).replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
    return {
      ...span,
      node: { type: 'mention', monster: null, name, singular: one, children: [node], id, count, hp: [], hpText: '' },
    };
  });
