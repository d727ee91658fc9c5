// Words only tip the balance: a language that has none listed is still read by its structure.
import { caseless } from '../core/caseless';
import { matcherFor, patternFor, wholeWordFor } from '../core/languages';

type List = Parameters<typeof patternFor<'places'>>[1];

const word = (...lists: List[]) => wholeWordFor('places', ...lists);
/** Tests whether the text is one of them, and no more. */
const only = (list: List) => caseless(`^${patternFor('places', list)}$`);

/** Stands before the key of an area: `Room 3`. */
export const PLACE = matcherFor('places', 'beforeKey');

const NUMBERING = String.raw`^[^\p{L}\d]*(?:[\divx]+[.:)] |\d+[ _-]+)?`;
const BEFORE = `(${word('beforeHolders')} ){0,2}`;
const AFTER = ` (?:of|in|on|at|de|del|du|des|der|im|di|do|da) .*| (?:room|area|location)? ?descriptions`;

/** The whole of a heading that holds areas: `Locations`, `Notable Rooms`, `Areas of the Keep`. */
export const HOLDS_AREAS = caseless(
  `${NUMBERING}(?:${BEFORE}${word('holders')}(?<!^the key|^key(?= ))(?:${AFTER})?|${word('beforeKey')} descriptions):?$`,
);

/** The whole of a heading that holds people: `NPCs`, `The Servants of the Manor`, `Non-Player Characters (NPCs)`. */
export const HOLDS_PEOPLE = caseless(
  String.raw`${NUMBERING}(?:appendix \w+ ?[:.–—-] )?${BEFORE}(?:\p{L}+(?<!ing) (?:and |& )?|supporting |recurring )?${word('people')}(?:${AFTER}| \(.*\)| (?:and|&) \p{L}+)?:?$`,
);

/** A note's type or tag. */
export const PLACE_KIND = caseless(`^${word('beforeKey', 'holders', 'kinds')}(?<!^key)$`);
export const PERSON_KIND = only('people');

/** Opens a line that says where an area leads: `Exits:`, or the same as a subheading. */
export const EXITS = caseless(`^${word('exits')} ?(?::|$)`, 'm');

export const MAP = matcherFor('places', 'map');

/** Makes a heading likelier to hold areas. */
export const HINTS_AT_AREAS = caseless(String.raw`${word('holders', 'map')}|\b(?:dungeon|exploring)\b`);

export const LEVEL = matcherFor('places', 'levels');

/** Names a part of a book or of time, which may have a number: `Part 2`, `Day 3`, `March 4`. */
export const DIVISION = matcherFor('places', 'levels', 'scenes', 'divisions');
export const OUTCOME = matcherFor('places', 'outcomes');
export const SCENE = matcherFor('places', 'scenes');

/** What is left of `2. Day` once its number is taken. */
export const DAY = caseless(`^${word('days')}(?: ?[:,–—-]|$)`);

/** A heading over numbered things that are not places. */
export const HOLDS_OTHERS = matcherFor('places', 'others');

export const LEGEND = matcherFor('places', 'legend');

/** The whole name of a part of a book: `Background`, `2. Adventure Hooks`. */
export const CHAPTER_NAME = caseless(
  String.raw`^(?:[\d.]+ )?(?:the )?(?:adventure )?${word('chapters')}(?: [a-z\d])?$`,
);

/** Any note may have a heading like this, so it names none. */
export const NOTE_PART = caseless(String.raw`^\P{L}*${word('noteParts', 'chapters')}:?$`);

/** The whole name of a part of a room or of a stat block. */
export const ENTRY_PART = caseless(`^(?:${word('roomParts', 'exits')}|${patternFor('stats', 'parts')}):?$`);

export const FRONT_PAGE = caseless(String.raw`^\P{L}*${word('frontPage')}$`);

/** `Clues`, `Secrets and Clues`, `Physical evidence:`; but not `Secrets of the Tomb`, nor a sentence. */
export const HOLDS_CLUES = caseless(
  String.raw`^(?=.{0,40}$)\P{L}*(\p{L}+:? ){0,3}${word('clues')}(?: (?:and|&|to|for|about) .*| \p{L}+| \(.*\))?(?: \d+)?:?$`,
);

export const PORTRAIT = only('portrait');

export const ARTICLE = only('articles');
export const PREPOSITION = only('prepositions');
export const LAST_NOUN = caseless(`^${patternFor('places', 'lastNouns')}s?$`);
export const FIRST_NOUN = only('firstNouns');

/** Finds each, in text that is in lower case. */
export const SURROUNDINGS = new RegExp(word('surroundings'), 'gu');
