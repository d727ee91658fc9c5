import { useDesk } from '../../desk';
import type { MapTool, Scene, ToolInUse } from '../tool';

function usePaintFog({ map, frame }: Scene): ToolInUse {
  const desk = useDesk();
  return {
    hint: 'Drag to uncover. Hold Shift to cover.',
    grab({ at, shift }) {
      const points = [at];
      const mark = () => ({
        cover: shift,
        ground: { kind: 'stroke' as const, points: [...points], radius: 1800 / frame.width },
      });
      return {
        move(pointer) {
          points.push(pointer.at);
          desk.wetPaint.value = [mark()];
        },
        end() {
          desk.game.act({ type: 'paintFog', map: map.id, ...mark() });
          desk.wetPaint.value = [];
        },
        cancel: () => (desk.wetPaint.value = []),
      };
    },
  };
}

export const paintFog: MapTool = { name: 'paint fog', use: usePaintFog };
