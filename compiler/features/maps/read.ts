import type { Patch, Point, Polygon } from '../../../runtime/contract/adventure';
import {
  isNoPin,
  MAP_FIELDS,
  readGrid,
  readGridOffset,
  readPatch,
  readPin,
  splitMapLine,
} from '../../../runtime/contract/map-block';
import type { Directory } from '../../outline/directory';
import { didYouMean, nearest, slipOf } from '../../core/names';
import type { AreaDraft, EntryDraft } from '../../outline/outline';
import type { Written } from '../../markdown/settings';
import type { Line } from '../../core/source';
import { fieldOf, unquote, type Fence, type Field, type Row } from '../../markdown/fence';
import type { FenceReader } from '../feature';

export interface Pin {
  area: AreaDraft;
  point: Point;
  /** The point is not yet in percent, as the picture's size was not known. */
  isInPixels?: boolean;
  shapes: Polygon[];
  line: Line;
}

export interface MapDraft {
  line: Line;
  name?: string;
  image?: Written<string>;
  playerImage?: Written<string>;
  grid?: number;
  gridOffset?: Point;
  wallsFile?: Written<string>;
  patches?: Patch[];
  /** Where levels repeat keys, the one that this map shows. */
  level?: EntryDraft | null;
  pins: Pin[];
  /** The areas that are to have no pin, whatever the picture says. */
  unpinned?: AreaDraft[];
}

function pinOf(row: Row, fence: Fence, find: (label: string) => AreaDraft | undefined, directory: Directory): Pin[] {
  const typed = splitMapLine(row.text);
  const label = unquote(typed.label.trim());
  const pin = readPin(typed.value);
  const area = find(label);
  if (!label || !pin) {
    const slip = slipOf(label, [...MAP_FIELDS, 'patch']);
    const message = `A pin is a key, then percent across and down from 0 to 100, such as "3: 40, 62.5".${didYouMean(slip)}`;
    fence.reject(row, message, 'block-line-unused', slip);
  } else if (!area) {
    const slip = /^\p{L}{2}/u.test(label)
      ? slipOf(
          label,
          directory.areas.map((known) => known.label),
        )
      : undefined;
    fence.reject(
      row,
      `There is no area ${label} to pin. Correct the key, or remove the line.${didYouMean(slip)}`,
      'pin-no-area',
      slip,
    );
  } else {
    if (pin.hasBadShape)
      fence.reject(
        row,
        'A shape is three or more corners from 0 to 100, such as "| 10,10 30,10 30,25". The pin is kept without it.',
      );
    return [{ area, point: pin.point, shapes: pin.shapes, line: row.line }];
  }
  return [];
}

function gridOf(field: Field | undefined, fence: Fence): number | undefined {
  if (!field) return undefined;
  const grid = readGrid(field.value);
  if (grid) return grid;
  fence.reject(field, 'grid is the number of pixels to a square, such as 70.');
  return undefined;
}

function gridOffsetOf(field: Field | undefined, fence: Fence): Point | undefined {
  if (!field) return undefined;
  const offset = readGridOffset(field.value);
  if (offset) return offset;
  fence.reject(field, 'grid_offset is the pixels across and down to where the first grid lines cross, such as 12, 30.');
  return undefined;
}

/** An area may be called Patch, and its pin has one point where a patch has two. */
function isPatch(row: Row, directory: Directory): boolean {
  const field = fieldOf(row);
  if (field?.name !== 'patch') return false;
  return !directory.area(field.label) || !readPin(field.value);
}

function patchOf(row: Row, fence: Fence): Patch[] {
  const patch = readPatch(fieldOf(row)?.value ?? '');
  if (patch) return [patch];
  fence.reject(
    row,
    'A patch is two opposite corners from 0 to 100, such as "patch: 40,60 44,65". Until it is, this one hides nothing.',
  );
  return [];
}

const written = (field?: Field) => (field?.value ? { value: unquote(field.value), line: field.line } : undefined);

export const readMap: FenceReader<MapDraft> = (fence, { entry, directory }) => {
  const rows: Row[] = [];
  const patches: Row[] = [];
  const fields = fence.fields(MAP_FIELDS, (row) => (isPatch(row, directory) ? patches : rows).push(row));
  const name = written(fields.name)?.value;
  const image = written(fields.image);
  // On a further map a repeated key means that level's area, unless the block spells out levels itself.
  const isLevel = image && !rows.some((row) => row.text.includes('/'));
  const level = isLevel ? (directory.level(name ?? '') ?? entry) : null;
  // A player image that was asked for, however badly, must not fall back to the GM's.
  const slip = rows.find((row) => nearest(fieldOf(row)?.label ?? '', ['player_image', 'player_map']));
  const unpinnedIn = ({ text }: Row) => {
    const { label, value } = splitMapLine(text);
    return isNoPin(value) ? directory.area(unquote(label.trim()), level) : undefined;
  };
  const draft: MapDraft = {
    line: fence.line,
    name,
    image,
    playerImage: written(fields.player_image) ?? (slip && { value: '', line: slip.line }),
    level,
    grid: gridOf(fields.grid, fence),
    gridOffset: gridOffsetOf(fields.grid_offset, fence),
    wallsFile: written(fields.walls_file),
    patches: patches.flatMap((row) => patchOf(row, fence)),
    unpinned: rows.flatMap((row) => unpinnedIn(row) ?? []),
    pins: rows
      .filter((row) => !unpinnedIn(row))
      .flatMap((row) => pinOf(row, fence, (label) => directory.area(label, level), directory)),
  };
  return { drafts: [draft], nodes: fence.leave() };
};
