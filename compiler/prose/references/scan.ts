import type { Directory } from '../../outline/directory';
import type { AreaDraft, EntryDraft } from '../../outline/outline';
import { cueFor, endsPhrase, isMeasure, type Cue, type Ear } from './cues';

/** A stretch of text that points at an area. Without `area`, it points at one that isn't there. */
export interface Reference {
  start: number;
  keyStart: number;
  end: number;
  key: string;
  area: AreaDraft | undefined;
}

const EDGE = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\d_]`;
const NUMBERED = String.raw`(?:[A-Za-zА-Я]{1,2}|[A-Z]{1,2}[-.])?\d{1,4}(?:[.-]\d{1,4}){0,2}[A-Za-z]?`;
/** Passes over most letters before the slow look behind. */
const KEY_AHEAD = String.raw`(?=[A-Z\d]|[A-Za-zА-Я]{1,2}\d)`;
/** `4`, `4b`, `C3`, `1.2`, `2-14`, `B` or `IV`, and no part of `1d6` or `4.5kg`. */
const KEY = new RegExp(String.raw`${KEY_AHEAD}(?<!${EDGE}|\d\.)(?:${NUMBERED}|[IVX]{2,5}|[A-Z])(?!${EDGE}|\.\d)`, 'gu');
const AND = 'and|or|to|through|und|oder|bis|et|ou|à|y|o|a|e|en|och|og|i|и|или|&';
/** What stands between the keys of `areas 3, 4, and 7`. */
const JOINT = new RegExp(String.raw`^(?:\s?[,/–—、-]\s?|,?\s(?:${AND})\s)#?$`, 'iu');
const LEVEL = String.raw`((?:level|floor|ebene|etage|niveau|étage|nivel|nível|planta|livello|poziom|уровень) \w{1,3})`;
/** `… on level 2` and `Level 2, …` */
const LEVEL_AFTER = new RegExp(String.raw`^,? \(?(?:\p{L}{2,3} ){0,2}${LEVEL}`, 'iu');
const LEVEL_BEFORE = new RegExp(String.raw`${LEVEL}[,:]? (?:\p{L}+ )?[#(]?$`, 'iu');
/** `area 9 of The Sunken Keep` is in another book. */
const ELSEWHERE = /^ (?:of|in|from) (?:the )?[\p{Lu}\uFFFC]/u;
const CONTEXT = 60;

/** The reference just read, which the next key may continue. */
interface KeyList {
  cue: Cue;
  end: number;
  isPlural: boolean;
}

export interface Scanning extends Ear {
  directory: Directory;
  from: EntryDraft;
  /** Where in the text a bold key starts. */
  bold: ReadonlySet<number>;
}

function areaFor(key: string, before: string, after: string, { directory, from }: Scanning): AreaDraft | undefined {
  const area = (level: EntryDraft) =>
    // `4b` may be a spot within area 4.
    directory.area(key, level) ?? directory.area(key.replace(/(?<=\d)[a-ln-w]$/i, ''), level);
  const near = area(from);
  if (!near?.key || directory.runs.length < 2) return near?.key ? near : undefined;
  const named = (LEVEL_AFTER.exec(after) ?? LEVEL_BEFORE.exec(before))?.[1];
  return area((named ? directory.level(named) : undefined) ?? from);
}

/** Most runs of text have neither a digit nor a capital that ends a word. */
export const mayHoldKey = (text: string) => /\d|[A-Z](?![a-z])/.test(text);

/** The references in a run of text, in order. */
export function scan(text: string, scanning: Scanning): Reference[] {
  const references: Reference[] = [];
  KEY.lastIndex = 0;
  let list = null as KeyList | null;
  for (let match = KEY.exec(text); match; match = KEY.exec(text)) {
    const at = match.index;
    // Most lone capitals are words, such as "A" and "I".
    if (!list && !/\d/.test(match[0]) && !scanning.directory.area(match[0])) continue;
    const before = text.slice(Math.max(0, at - CONTEXT), at);
    // `3-5` is two keys, unless this adventure's keys look like that.
    const isWhole = !match[0].includes('-') || scanning.habits.couldBeKey(match[0]);
    const key = isWhole ? match[0] : match[0].replace(/(?<=\d)-.*/, '');
    const end = (KEY.lastIndex = at + key.length);
    const after = text.slice(end, end + CONTEXT);
    if (isMeasure(text.slice(at + match[0].length, end + CONTEXT))) continue;
    const area = areaFor(key, before, after, scanning);
    const joint: string = list && at - list.end < 12 ? text.slice(list.end, at) : '';
    // In `area 3 and 4 guards`, the list is over.
    const goesOn: boolean = JOINT.test(joint) && (endsPhrase(after) || (!!list?.isPlural && !/^, $/.test(joint)));
    const cue: Cue | null =
      list && goesOn
        ? { ...list.cue, lead: joint.endsWith('#') ? 1 : 0 }
        : cueFor({ key, before, after, area, isBold: scanning.bold.has(at) }, scanning);
    const isPlural: boolean = goesOn ? !!list?.isPlural : /(?:s|äumen?|che|ze) #?$/i.test(before);
    list = cue?.opensList ? { cue, end, isPlural } : null;
    // In `the far room 3 **wolves** sleep`, the number may be a count.
    const mayCount = after.startsWith(' \uFFFC');
    const isMissing = !area && cue?.insists && !mayCount && scanning.habits.couldBeKey(key) && !ELSEWHERE.test(after);
    if (cue && (area || isMissing)) references.push({ start: at - cue.lead, keyStart: at, end, key, area });
  }
  return references;
}
