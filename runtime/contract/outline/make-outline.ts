import type { Adventure, Entry, GameMap, Polygon } from '../adventure';
import { byId, own, paintedKeys } from '../lookup';
import type { ElementNode, MentionNode, Prose, ProseNode } from '../prose';
import { nodesIn } from '../nodes';
import { outlineGroups } from './groups';
import type { Outline, OutlinedArea, OutlinedMap, PageAdventure } from './schema';
import { hashText, hashWordPairs, sketchPairs } from './sketch';
import { readWording, type Wording } from './wording';

const SKETCH_SIZES = { entry: 16, adventure: 64 };

/** A mark that a bestiary put round the author's words, which are hashed where they stood before. */
const isFromBestiary = (node: ProseNode | { children: Prose }): node is ElementNode | MentionNode =>
  typeof node === 'object' && ('term' in node || 'writtenName' in node);

/** Saved outlines hold this hash, so it must stay as it is. */
function hashWords(prose: Prose): string {
  let text = '';
  for (const node of [{ children: prose }, ...nodesIn(prose)])
    if ('children' in node && !isFromBestiary(node))
      for (const child of node.children)
        for (const part of isFromBestiary(child) ? child.children : [child]) if (typeof part === 'string') text += part;
  return text.trim() && hashText(text);
}

function outlineEntry(entry: Entry, { mentions }: Wording, pairs: number[]): OutlinedArea {
  const { id, name, trail, prose } = entry;
  return {
    id,
    key: entry.kind === 'area' ? entry.key : '',
    name,
    ...(trail && { trail }),
    words: hashWords(prose),
    sketch: sketchPairs(pairs, SKETCH_SIZES.entry),
    monsters: mentions.filter(({ node }) => node.hp.length > 0).map(({ node }) => node.writtenName ?? node.name),
  };
}

export const hashShapes = (shapes: Polygon[] = []): string => (shapes.length > 0 ? hashText(String(shapes)) : '');

function outlineMap(map: GameMap, { media }: Adventure): OutlinedMap {
  const picture = (path: string | null) => (path === null ? null : { path, hash: byId(media, path)?.hash ?? path });
  const image = byId(media, map.image);
  const keys = paintedKeys(map);
  return {
    id: map.id,
    name: map.name,
    image: picture(map.image),
    playerImage: picture(map.playerImage),
    size: [image?.width ?? 0, image?.height ?? 0],
    pins: Object.entries(map.pins).map(([area, at]) => ({ area, at, shape: hashShapes(own(map.shapes, area)) })),
    patches: map.patches ?? [],
    ...(keys.length > 0 && { keys }),
  };
}

/** The GM's additions are not in it, so a rebuild leaves their ids alone. */
export function makeOutline(adventure: Adventure): Required<Outline> {
  const read = adventure.entries.map((entry) => {
    const wording = readWording(entry.prose);
    return { entry, wording, pairs: hashWordPairs(wording.text) };
  });
  const entriesOf = (kind: Entry['kind']) =>
    read
      .filter(({ entry }) => entry.kind === kind)
      .map(({ entry, wording, pairs }) => outlineEntry(entry, wording, pairs));
  const outline = {
    areas: entriesOf('area'),
    monsters: adventure.monsters.map(({ name }) => name),
    tables: adventure.tables.map(({ id }) => id),
    clocks: adventure.clocks.map(({ id }) => id),
    sections: entriesOf('section'),
    groups: outlineGroups(adventure, read),
    maps: adventure.maps.map((map) => outlineMap(map, adventure)),
    sketch: sketchPairs(
      read.flatMap(({ pairs }) => pairs),
      SKETCH_SIZES.adventure,
    ),
  };
  return { ...outline, edition: hashText(JSON.stringify(outline)) };
}

export const withOutline = (adventure: Adventure): PageAdventure => ({ ...adventure, outline: makeOutline(adventure) });
