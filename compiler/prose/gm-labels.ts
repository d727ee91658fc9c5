import { plainText, walk, type Prose } from '../../runtime/contract/prose';
import { caseless } from '../core/caseless';
import { patternFor } from '../core/languages';

const GM_INITIALS = patternFor('gmLabels', 'initials');
const GM_TITLE = patternFor('gmLabels', 'titles');
const NOTE = patternFor('gmLabels', 'notes');
const SECRET = patternFor('gmLabels', 'secrets');
const TACTICS = patternFor('gmLabels', 'tactics');

const END = String.raw`(?![\p{L}\p{N}])`;
const JOIN = String.raw`(?:['’]s?)?[\s-]*`;
const FOR_THE = String.raw`(${patternFor('gmLabels', 'forThe')}\s+){1,3}`;
const ANY_GM = patternFor('gmLabels', 'initials', 'titles', 'roles');
const NOTE_OR_ONLY = patternFor('gmLabels', 'notes', 'only');
/** "GM note", "Warden's tip", "Note for the referee", "Nur für den SL", "Spoiler" */
const ADDRESS = caseless(
  `^(?:${ANY_GM}${JOIN}${NOTE_OR_ONLY}|${NOTE_OR_ONLY}\\s+(?:${FOR_THE})?${ANY_GM}|(?:\\p{L}+\\s+)?${FOR_THE}(?:${GM_INITIALS}|${GM_TITLE})|${GM_INITIALS}|spoilers?)${END}`,
);
/** "Tactical notes" or "Goblin tactics" */
const KIND_OF_NOTE = String.raw`${patternFor('gmLabels', 'kinds')}\s+${NOTE}|\p{L}+${JOIN}\s${TACTICS}`;
const LABEL_WORD = `(?:${KIND_OF_NOTE}|${patternFor('gmLabels', 'secrets', 'tactics', 'preparation', 'notes', 'titles')})${END}`;
/** What follows the word that opens "Secret door:", "Development." or "Trap — " */
const LABEL_END = String.raw`(?:\s*(?:$|[.!\])—–]|- )|(\s+[^\s:]+){0,3}\s*[:：])`;
const LABEL = caseless(`^${LABEL_WORD}${LABEL_END}`);
const TITLE = caseless(`^${LABEL_WORD}|${SECRET}[\\s.:]*$`);
const TOPIC = `^${patternFor('gmLabels', 'topics')}${END}`;
const TOPIC_LABEL = caseless(TOPIC + LABEL_END);
const TOPIC_TITLE = caseless(TOPIC);
const HEADING = caseless(
  String.raw`^(?:${KIND_OF_NOTE}|${patternFor('gmLabels', 'tactics', 'notes', 'truths')})[\s.:]*$`,
);
/** "(don't read)" or "Not for players:". With no such mark after it, it may be a sign in the story. */
const WARNING = caseless(String.raw`^${patternFor('gmLabels', 'warnings')}\s*[:)\]—–]`);
/** `#gm-only`, `#secret` or `#plot/spoiler` */
const GM_TAG = caseless(String.raw`(?<!\S)#(?:\p{L}+/)*(?:${GM_INITIALS}|${SECRET})${END}`);
const PADLOCK = /^\s*[🔒🔐]/mu;
const OPENS_WITH_SECRET = caseless(`^(?:secret|development)${END}`);
/** A callout's type, or the mark of a comment, footnote or spoiler, that stands where it could not be read as one. */
const LOOSE_MARK = /\[![\w-]+\]|%%|<!--|\^\[|^!.*!<$/m;

const fromFirstLetter = (text: string) => text.replace(/^[^\p{L}]+/u, '').slice(0, 120);

const titlesIn = (quote: Prose) =>
  [...walk(quote)]
    .flatMap((node) => (node.type === 'element' && /^(?:strong|b|h\d)$/.test(node.tag) ? [plainText([node])] : []))
    .map(fromFirstLetter);

/** Whether a quote's own words say that it, or a part of it, is for the GM. */
export function isLabelledForGm(quote: Prose): boolean {
  const text = plainText(quote);
  // A label starts a line, a sentence or a bracket.
  const phrases = text.split(/\n|[([]|[.!?]\s/).map(fromFirstLetter);
  const lines = text.split('\n').map(fromFirstLetter);
  const titles = titlesIn(quote).filter((title) => TITLE.test(title));
  return (
    LOOSE_MARK.test(text) ||
    PADLOCK.test(text) ||
    (text.includes('#') && GM_TAG.test(text)) ||
    phrases.some((phrase) => WARNING.test(phrase)) ||
    OPENS_WITH_SECRET.test(lines[0] ?? '') ||
    phrases.some((phrase) => ADDRESS.test(phrase) || (phrase.includes(':') && LABEL.test(phrase))) ||
    lines.some((line) => LABEL.test(line) || titles.some((title) => line.startsWith(title)))
  );
}

/** "Background:" or "**Running the fight**": likely the GM's, though a handout may open so. */
export function opensWithGmTopic(quote: Prose): boolean {
  const opening = fromFirstLetter(plainText(quote).split('\n', 1)[0] ?? '');
  const [title] = titlesIn(quote);
  return TOPIC_LABEL.test(opening) || (title !== undefined && opening.startsWith(title) && TOPIC_TITLE.test(title));
}

const LONGEST_HEADING = 40;

/** "GM notes", "Secrets" or "Tactics", over what follows. Under "Trap" or "Development" there is often text to read aloud. */
export function isGmHeading(text: string): boolean {
  const words = fromFirstLetter(text);
  return words.length <= LONGEST_HEADING && (ADDRESS.test(words) || HEADING.test(words));
}
