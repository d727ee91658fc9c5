import type { Patch, Point } from '../../../../runtime/contract/adventure';
import type { AreaDraft } from '../../../outline/outline';
import type { Picture } from '../../../project/project';
import { decode, remember, sizeOf, type Size } from '../examine';
import type { PictureTools, Pixels } from '../../../project/picture-tools';
import { middleOf, type Box } from './box';
import type { Glyph } from './glyphs';
import type { Letter } from './letters';
import type { KeysFound } from './match';
import type { Networks } from './network';
import type { Ink } from './planes';
import { DOOR_LETTERS, TRAP_LETTER, textsOf } from './texts';

export interface ReadKey {
  /** Each place where it is printed, the likeliest first. */
  boxes: Patch[];
  score: number;
}

/** A letter, and the box round it. */
export interface PrintedLetter {
  text: string;
  box: Patch;
}

export interface KeyReading {
  keys: Map<AreaDraft, ReadKey>;
  /** About how many keys were read beyond doubt. */
  evidence: number;
  /** It is a page of text, and the keys are numbers in it. */
  isWriting: boolean;
  /** The keys' ink, and their height as a share of the picture's. */
  look?: { ink: Ink; height: number };
  /** The lone letters that stand for secrets. */
  letters?: PrintedLetter[];
}

/** Less than this is what a map with no keys gives by chance. */
export const LEAST_EVIDENCE = 1.3;
const MOST_PIXELS = 4_000_000;
/** A drawing has no size of its own that its keys must be legible at. */
const DRAWING_PIXELS = 2_000_000;
const LONGEST_SIDE = 6000;
/** How far from its pin a key is looked for, as a share of the picture's longer side. */
const NEAR_PIN = 0.07;

function readingSize(picture: Picture): Size | null {
  const size = sizeOf(picture);
  if (!size) return null;
  const { width, height } = size;
  const pixels = picture.media.type === 'image/svg+xml' ? DRAWING_PIXELS : Math.min(MOST_PIXELS, width * height);
  const scale = Math.min(Math.sqrt(pixels / (width * height)), LONGEST_SIDE / Math.max(width, height));
  return { width: Math.max(2, Math.round(width * scale)), height: Math.max(2, Math.round(height * scale)) };
}

const percent = (value: number, of: number) => Math.max(0, Math.min(100, Math.round((value / of) * 10_000) / 100));

export const inPercent = ({ left, top, right, bottom }: Box, { width, height }: Size): Patch => [
  [percent(left, width), percent(top, height)],
  [percent(right, width), percent(bottom, height)],
];

const inPixels = ([[left, top], [right, bottom]]: Patch, { width, height }: Size): Box => ({
  left: (left * width) / 100,
  top: (top * height) / 100,
  right: (right * width) / 100,
  bottom: (bottom * height) / 100,
});

function isNear(box: Box, pins: readonly Point[], { width, height }: Size): boolean {
  const { x, y } = middleOf(box);
  const reach = Math.max(width, height) * NEAR_PIN;
  return pins.some(([across, down]) => Math.hypot((across * width) / 100 - x, (down * height) / 100 - y) < reach);
}

/** Null where the reading was skipped, or the picture can't be decoded. */
async function search(
  picture: Picture,
  size: Size,
  texts: ReadonlyMap<string, AreaDraft>,
  tools: PictureTools,
  pins?: readonly Point[],
): Promise<(KeysFound & { letters: Letter[] }) | null> {
  const reader = await import('./reader');
  let opened: { pixels: Pixels; networks: Networks } | undefined;
  // Glyphs don't depend on the keys, so a new area costs no second look.
  const look = (question: unknown[], find: (pixels: Pixels, networks: Networks) => Glyph[]) =>
    remember(picture, question, tools, async () => {
      tools.onProgress({ step: `Reading the keys on ${picture.media.id}`, canSkip: true });
      const file = await tools.keyNetworks();
      const pixels = file && (opened?.pixels ?? (await decode(picture, size, tools)));
      if (!file || !pixels) return null;
      opened ??= { pixels, networks: reader.readNetworks(file) };
      return find(pixels, opened.networks);
    });

  const isWanted = (box: Box) => !pins || isNear(box, pins, size);
  const glyphs = await look(['glyphs', pins], (pixels, networks) => reader.findGlyphs(pixels, networks, isWanted));
  if (!glyphs) return null;
  const wanted = new Set(texts.keys());
  const first = reader.matchKeys(glyphs, wanted);
  const { style } = first;
  const letters = style ? reader.loneLetters(glyphs, DOOR_LETTERS, TRAP_LETTER, style) : [];
  const isWhole = first.keys.size >= (pins?.length ?? new Set(texts.values()).size);
  if (!style || isWhole || first.evidence < LEAST_EVIDENCE || first.isWriting) return { ...first, letters };
  const touching = await look(['touching', style], (pixels, networks) => reader.findTouching(pixels, networks, style));
  return touching && { ...reader.matchKeys(reader.withTouching(glyphs, touching, style), wanted), letters };
}

/** Where a picture prints these areas' keys. Given `pins`, it looks only round those. */
export async function readKeys(
  picture: Picture,
  areas: readonly AreaDraft[],
  tools: PictureTools,
  pins?: readonly Point[],
): Promise<KeyReading> {
  const keys = new Map<AreaDraft, ReadKey>();
  const texts = textsOf(areas);
  const size = readingSize(picture);
  if (!size || texts.size === 0) return { keys, evidence: 0, isWriting: false };

  const found = await remember(picture, ['keys', pins, [...texts.keys()]], tools, async () => {
    const matched = await search(picture, size, texts, tools, pins);
    if (!matched) return null;
    const printed = [...matched.keys].map(([text, key]) => ({
      ...key,
      text,
      boxes: key.boxes.map((box) => inPercent(box, size)),
    }));
    const { evidence, isWriting, style } = matched;
    const letters = matched.letters.map((letter) => ({ text: letter.text, box: inPercent(letter, size) }));
    const look = style ? { ink: style.ink, height: style.height / size.height } : undefined;
    return { printed, evidence, isWriting, letters, look };
  });
  for (const { text, ...key } of found?.printed ?? []) {
    const area = texts.get(text);
    if (area && key.score > (keys.get(area)?.score ?? 0)) keys.set(area, key);
  }
  return {
    keys,
    evidence: found?.evidence ?? 0,
    isWriting: found?.isWriting ?? false,
    look: found?.look,
    letters: found?.letters,
  };
}

/** Widens each key's boxes to all that must be painted out. */
export async function coverKeys(
  picture: Picture,
  boxes: Record<string, Patch[]>,
  tools: PictureTools,
): Promise<Record<string, Patch[]>> {
  const size = readingSize(picture);
  const covers = await remember(picture, ['covers', boxes], tools, async () => {
    const pixels = size && (await decode(picture, size, tools));
    if (!pixels) return null;
    const { coverOf } = await import('./reader');
    const cover = (box: Patch) => inPercent(coverOf(pixels, inPixels(box, pixels)), pixels);
    return Object.fromEntries(Object.entries(boxes).map(([id, all]) => [id, all.map(cover)]));
  });
  return covers ?? boxes;
}
