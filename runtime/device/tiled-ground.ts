import { useCallback } from 'preact/hooks';
import { TILE, type TiledMap } from '../contract/device-messages';
import { paintOverlays } from '../features/map/paint/overlays';
import type { Frame } from '../ui/frame';
import { useWatched } from '../ui/use-watched';
import { useFeed } from './table-feed';

/** Gives the way to paint the map's ground. It is the same function until the ground changes, so a move repaints nothing. */
export function useTiledGround({ width, height, grid }: TiledMap) {
  const tiles = useWatched(useFeed().tiles.tiles);
  return useCallback(
    (pen: CanvasRenderingContext2D, frame: Frame) => {
      const across = (TILE * frame.width) / width;
      const down = (TILE * frame.height) / height;
      // Where two tiles share a pixel of the screen, their soft edges add up to a whole one, and leave no seam.
      pen.globalCompositeOperation = 'lighter';
      pen.imageSmoothingQuality = 'medium';
      for (const { column, row, bitmap } of tiles)
        pen.drawImage(bitmap, frame.x + column * across, frame.y + row * down, across, down);
      paintOverlays(pen, { grid }, frame);
    },
    [tiles, width, height, JSON.stringify(grid)],
  );
}
