import type { Point } from '../../contract/adventure';
import { divided, times } from '../../geometry/point';
import { holdPastedMap, keepPasted } from '../../platform/pasted';
import type { App } from '../../ui/app';
import { withRules } from '../../ui/use-game';
import type { Grid } from '../map/rules/grid';
import { tracerOf } from '../map/tracing/picture-tracer';
import { workspaceOf } from '../map/workspace';
import { addedMapRules } from './rules';

/** In squares, and a square in pixels. It fills a television with tokens that can be read across a room. */
const BLANK = { across: 24, down: 14, square: 70 };

async function addMap(app: App, file: Blob, [width, height]: Point, grid: Grid | null, isBlank: boolean) {
  const { game } = withRules(app, addedMapRules);
  const media = holdPastedMap(game.adventure.id, file);
  const isKept = await keepPasted(game.adventure.id, media, []);
  const name = `${isBlank ? 'Grid' : 'Map'} ${game.session.value.prep.addedMaps.length + 1}`;
  const after = game.act({ type: 'addMap', picture: { name, media, type: file.type, width, height }, grid, isBlank });
  const added = after?.prep.addedMaps.at(-1);
  if (!added) return;
  workspaceOf(app).map.value = added.id;
  workspaceOf(app).tool.value = isBlank ? 'pen' : 'paint-fog';
  app.bringForward('map');
  if (!isKept) game.showToast('The browser’s storage is blocked or full. Use “save session” to keep this map.');
}

/** It takes the grid that is printed on the picture, if one is found. */
export function addPictureMap(app: App, file: Blob, picture: HTMLImageElement): Promise<void> {
  const width = picture.naturalWidth || 1000;
  const height = picture.naturalHeight || 1000;
  const found = tracerOf(picture, height / width)?.grid;
  const size: Point = [width, height];
  const grid = found && { size: (found.size * width) / 100, offset: divided(times(found.offset, size), [100, 100]) };
  return addMap(app, file, size, grid ?? null, false);
}

export function addBlankGrid(app: App): Promise<void> {
  const { across, down, square } = BLANK;
  const width = across * square;
  const height = down * square;
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${across} ${down}">` +
    '<pattern id="a" width="1" height="1" patternUnits="userSpaceOnUse">' +
    '<rect width="1" height="1" fill="#e9e4d6" stroke="#999" stroke-width=".04"/></pattern>' +
    '<rect width="100%" height="100%" fill="url(#a)"/></svg>';
  return addMap(
    app,
    new Blob([svg], { type: 'image/svg+xml' }),
    [width, height],
    { size: square, offset: [0, 0] },
    true,
  );
}
