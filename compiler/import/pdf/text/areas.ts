// Which headings are the areas: what the outline finds, carried through each style, or what the GM has chosen.
import { namesApparatus, namesEvent, namesPlace } from '../../../outline/place-names';
import { hasStatLine, opensWithStat } from '../../../outline/stat-line';
import type { BookChoices } from '../book-choices';
import { askOutline, type Named } from './ask-outline';
import { isHeading, type Block, type WordsBlock } from './block';
import type { Setting } from './breaks';
import { addMissingKeys, nameOf } from './missing-keys';
import { runsOf, textOf } from './page';
import { shareOf } from './styles';
import { groupBy } from '../../../../runtime/contract/group-by';

/** Where this share of a style's headings are places, from the first place to the last, the style is the one for places. */
const NEARLY_ALL = 0.65;
/** A heading over some places is one itself if it has this many words of its own. */
const FEWEST_OWN_WORDS = 40;

interface Found {
  areas: Map<Block, Named>;
  /** Headings that are a part of the area above them. */
  inside: Set<Block>;
}

/** A heading and its own text, up to the next heading. */
interface Passage {
  heading: WordsBlock & { depth: number };
  name: string;
  text: string;
}

const passagesOf = (blocks: readonly Block[]): Passage[] =>
  runsOf(blocks, (_, next) => !isHeading(next) || Boolean(next.panel)).flatMap(([heading, ...rest]) => {
    const text = rest.flatMap((block) => (block.kind === 'words' ? textOf(block) : [])).join(', ');
    return isHeading(heading) ? { heading, name: textOf(heading), text } : [];
  });

const namesCreature = ({ text }: Passage) =>
  text.length < 400 && (opensWithStat(text) || hasStatLine(text.slice(0, 40)));

/** The outline judges each row of headings alone. A style that is nearly always a place's is one throughout. */
function followStyles(passages: readonly Passage[], { areas, inside }: Found): void {
  const isPlace = ({ heading }: Passage) => areas.get(heading)?.key === '';
  const possible = passages.filter(
    (one) => isPlace(one) || (one.text && !namesApparatus(one.name) && !namesEvent(one.name) && !namesCreature(one)),
  );
  const settled = [...groupBy(possible, ({ heading }) => heading.style).values()].filter(
    (alike) =>
      alike.filter(isPlace).length > 2 &&
      shareOf(alike.slice(alike.findIndex(isPlace), alike.findLastIndex(isPlace) + 1), isPlace) >= NEARLY_ALL,
  );
  const others = new Set(settled.flat());
  let last: Passage | undefined;
  for (const [i, passage] of passages.entries()) {
    const { heading, name, text } = passage;
    if (isPlace(passage) && opensWithStat(text) && !namesPlace(name)) areas.delete(heading);
    if (last && isPlace(last) && namesCreature(passage) && !areas.has(heading)) inside.add(heading);
    const next = passages[i + 1];
    const holdsPlaces = next && others.has(next) && isPlace(next) && next.heading.depth > heading.depth;
    const isNew = others.has(passage)
      ? namesPlace(name) || (last && isPlace(last))
      : holdsPlaces && namesPlace(name) && text.split(' ').length >= FEWEST_OWN_WORDS;
    if (isNew && !areas.has(heading) && !namesCreature(passage)) areas.set(heading, { key: '', name });
    if (areas.has(heading) || !(inside.has(heading) || heading.depth > (last?.heading.depth ?? 6))) last = passage;
  }
}

/** A place that is printed twice, word for word, is one area. */
function dropRepeats(passages: readonly Passage[], { areas }: Found): void {
  const places = passages.filter(({ heading, text }) => text && areas.get(heading)?.key === '');
  for (const [, ...again] of groupBy(places, ({ name, text }) => `${name}\n${text}`).values())
    for (const { heading } of again) areas.delete(heading);
}

/** `Version 1.0` among rooms 1 to 9: its key has another shape than theirs, and its type is another too. */
function dropStrangers(words: readonly WordsBlock[], { areas }: Found): void {
  const found = words.filter((block) => areas.has(block));
  const shapeOf = (block: Block) =>
    areas
      .get(block)
      ?.key.replace(/\d+/g, '1')
      .replace(/\.?[a-z]$/, '');
  const isStranger = (block: WordsBlock) =>
    found.every((other) => other === block || (other.style !== block.style && shapeOf(other) !== shapeOf(block)));
  if (found.length > 3) for (const block of found.filter(isStranger)) areas.delete(block);
}

export function findAreas(blocks: readonly Block[], setting: Setting, chosen: BookChoices['headings'] = {}): Found {
  const words = blocks.filter((block) => block.kind === 'words');
  const pointed = words.filter(({ style = '' }) => chosen[style] === 'area');
  if (pointed.length > 0) return { areas: new Map(pointed.map((block) => [block, nameOf(block)])), inside: new Set() };
  const found = askOutline(blocks, setting);
  const passages = passagesOf(blocks);
  addMissingKeys(words, found.areas);
  dropStrangers(words, found);
  followStyles(passages, found);
  dropRepeats(passages, found);
  for (const block of words) if (chosen[block.style ?? ''] === 'heading') found.areas.delete(block);
  return found;
}
