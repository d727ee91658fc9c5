import { useState } from 'preact/hooks';
import type { Point } from '../../contract/adventure';
import { Button } from '../../ui/button';
import type { MapTool, Scene, ToolInUse } from '../../ui/map-tool';
import { useApp, useFields } from '../../ui/use-game';
import { Drawing, Outline } from '../map/drawing';
import { onMap } from '../map/rules/state';
import { addedMapRules } from './rules';

export function InkLayer({ map, frame }: Scene) {
  const strokes = onMap(useFields(addedMapRules, 'prep').prep.ink, map.id);
  if (strokes.length === 0) return null;
  return (
    <Drawing>
      {strokes.map(({ points }, i) => (
        <Outline key={i} points={points} frame={frame} kind="ink" />
      ))}
    </Drawing>
  );
}

function usePen({ map, frame }: Scene): ToolInUse {
  const { act } = useApp(addedMapRules).game;
  const [wet, setWet] = useState<Point[] | null>(null);
  const [isErasing, setErasing] = useState(false);
  return {
    hint: isErasing ? 'Drag across a line to take it out.' : 'Drag to draw, with Shift for a straight line.',
    grab({ at: from, reach }) {
      let points = [from];
      return {
        move: ({ at, shift }) => setWet((points = [...(shift ? [from] : points), at])),
        end({ at }) {
          const stroke = { map: map.id, points: [...points, at] };
          act(
            isErasing
              ? { type: 'eraseInk', ...stroke, reach: (100 * reach) / frame.width }
              : { type: 'drawInk', ...stroke },
          );
          setWet(null);
        },
        cancel: () => setWet(null),
      };
    },
    overlay: wet && (
      <Drawing>
        <Outline points={wet} frame={frame} kind={isErasing ? 'unfinished' : 'ink'} />
      </Drawing>
    ),
    controls: (
      <Button aria-pressed={isErasing} onClick={() => setErasing(!isErasing)}>
        erase
      </Button>
    ),
  };
}

export const pen: MapTool = { id: 'pen', name: 'pen', place: 'play', use: usePen };
