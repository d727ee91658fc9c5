import remarkFrontmatter from 'remark-frontmatter';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { parseDocument } from 'yaml';
import { memoize } from './memoize';
import { indentOf, type Line } from './source';

/** One `name: value` of a note's front matter. A list's items are joined with commas. */
export interface Property {
  name: string;
  value: string;
  line: Line;
}

export interface FrontMatter {
  format: 'yaml' | 'toml' | 'title block' | null;
  properties: Property[];
  /** Lines that are not properties. */
  stray: Line[];
  /** The index of the first line after it. */
  end: number;
  /** The line of a `---` that has settings under it, and is never closed. */
  unclosed?: Line;
}

const NONE: FrontMatter = { format: null, properties: [], stray: [], end: 0 };

/** What can nest is turned off: the text below the front matter is not wanted here, and has not been checked for depth. */
const finder = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [
    { disable: { null: ['blockQuote', 'list', 'attention', 'labelStartImage', 'labelStartLink'] } },
  ])
  .use(remarkFrontmatter, ['yaml', 'toml'])
  .freeze();
/** How many lines remark is shown, in turn. Most front matter is short, and a whole book would take seconds. */
const OPENINGS = [16, 1000];
const MOST_OPENINGS_KEPT = 500;

const PROPERTY = /^\s*["']?([\p{L}_][\p{L}\p{N}_ .-]*?)["']?\s*:(.*)$/u;

function flatten(value: unknown): string {
  if (value instanceof Map) return [...value].map((pair) => pair.map(flatten).join(' ')).join(', ');
  if (Array.isArray(value)) return value.map(flatten).join(', ');
  return typeof value === 'string' ? value.trim() : '';
}

/** YAML where the value asks for it. Plain words are kept whole, so `Part 2: The Well` and `Issue #3` work. */
function readValue(text: string): string {
  const plain = text
    .replace(/\s#\s.*/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  if (/^[“„][^“”]*[”“]$/.test(plain)) return plain.slice(1, -1);
  if (!/^[ \t\u00a0]*["'[{|>\n]/.test(text)) return plain;
  try {
    const document = parseDocument(`value: ${text.replaceAll('\t', '  ').replace(/^\u00a0/, ' ')}`, {
      schema: 'failsafe',
    });
    const map: unknown = document.errors.length ? null : document.toJS({ mapAsMap: true });
    return map instanceof Map ? flatten(map.get('value')) : plain;
  } catch {
    return plain;
  }
}

/** Each property is read alone, so that one slip does not cost the rest. */
export function readProperties(lines: string[], first: Line): Pick<FrontMatter, 'properties' | 'stray'> {
  const properties: Property[] = [];
  const stray: Line[] = [];
  let margin = 0;
  lines.forEach((text, i) => {
    if (/^\s*(?:#|$)/.test(text)) return;
    const last = properties.at(-1);
    const [, name, value = ''] = PROPERTY.exec(text) ?? [];
    const isNested = indentOf(text) > margin && (!name || /^[ \t]*(?:[|>].?)?[ \t]*(?:\n|$)/.test(last?.value ?? ''));
    if (last && (isNested || /^\s*- /.test(text))) last.value += `\n${text}`;
    else if (name) {
      properties.push({ name, value, line: first + i });
      margin = indentOf(text);
    } else stray.push(first + i);
  });
  return { properties: properties.map((property) => ({ ...property, value: readValue(property.value) })), stray };
}

/** People indent a fence, and YAML may also end with `...`. */
const mendFence = (text: string) => (text === '...' ? '---' : text.trim());

/** Each note's opening is asked about several times in a build, and again at every edit. */
const closingLine = memoize((opening) => {
  const [node] = finder.parse(opening).children;
  return /^(?:yaml|toml)$/.test(node?.type ?? '') ? (node?.position?.end.line ?? 0) : 0;
}, MOST_OPENINGS_KEPT);

/** How many of these lines are front matter, with its two fences. */
function measure(lines: readonly string[]): number {
  for (const length of OPENINGS) {
    const end = closingLine(lines.slice(0, length).map(mendFence).join('\n'));
    if (end > 0) return end;
  }
  return 0;
}

/** Hugo's. What its tables hold is the site's business. */
function readToml(inside: string[], first: Line): Property[] {
  const table = inside.findIndex((text) => text.startsWith('['));
  const top = inside.slice(0, table < 0 ? undefined : table).map((text) => text.replace('=', ':'));
  return readProperties(top, first).properties;
}

/** Pandoc's opening lines: `% Title`, then the author and the date, which make the subtitle. */
function readTitleBlock(lines: readonly string[], first: Line): FrontMatter {
  const end = [...lines.slice(0, 3), ''].findIndex((text) => !/^% ?[\p{L}\d][^%]*$/u.test(text));
  const [title, ...credits] = lines.slice(0, end).map((text) => text.slice(1).trim());
  if (!title) return NONE;
  const properties = [
    { name: 'title', value: title, line: first },
    { name: 'subtitle', value: credits.join(', '), line: first + 1 },
  ];
  return { format: 'title block', properties, stray: [], end };
}

/** Between two rules, a heading that stands alone marks text, not settings. */
const holdsHeading = (lines: string[]) =>
  lines.some((text, i) => /^#{2,6} /.test(text) && !lines[i - 1]?.trim() && !lines[i + 1]?.trim());

/** The front matter of a note, whose lines are counted from `first`. */
export function readFrontMatter(lines: readonly string[], first: Line = 1): FrontMatter {
  const start = lines.findIndex((text) => text.trim());
  const fence = lines[start]?.trim();
  if (fence !== '---' && fence !== '+++') return readTitleBlock(lines, first);
  const length = measure(lines.slice(start));
  const end = start + length;
  const inside = length ? lines.slice(start + 1, end - 1) : [];
  if (fence === '+++')
    return length ? { format: 'toml', properties: readToml(inside, first + start + 1), stray: [], end } : NONE;
  if (!length || holdsHeading(inside))
    return PROPERTY.test(lines[start + 1] ?? '') ? { ...NONE, unclosed: first + start } : NONE;
  const { properties, stray } = readProperties(inside, first + start + 1);
  return properties.length === 0 && stray.length > 0 ? NONE : { format: 'yaml', properties, stray, end };
}

/** The values as typed, by names such as `areas_under`. */
export const valuesOf = ({ properties }: { properties: readonly Property[] }): Record<string, string> =>
  Object.fromEntries(properties.map(({ name, value }) => [name.toLowerCase().replace(/[ -]/g, '_'), value]));

/** The front matter of a note's text as typed, with no check of its names or values. */
export const typedSettings = (text: string) => valuesOf(readFrontMatter(text.split('\n')));
