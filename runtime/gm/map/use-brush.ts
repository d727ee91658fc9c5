import { useRef, useState } from 'preact/hooks';
import type { Point } from '../../contract/adventure';
import type { Ground } from '../../session/ground';

export interface Stroke {
  cover: boolean;
  ground: Ground & { kind: 'stroke' };
}

/** A stroke in the making. It becomes one act when the pointer lifts. */
export function useBrush(aspect: number, finish: (stroke: Stroke) => void) {
  const [stroke, setStroke] = useState<Stroke | null>(null);
  // Pointer events can come faster than redraws.
  const latest = useRef<Stroke | null>(null);
  const set = (next: Stroke | null) => setStroke((latest.current = next));

  return {
    stroke,
    start: (at: Point, radius: number, cover: boolean) =>
      set({ cover, ground: { kind: 'stroke', points: [at], radius } }),
    extend(to: Point): void {
      const now = latest.current;
      const last = now?.ground.points.at(-1);
      // Points closer than this add nothing to the line, and much to the save.
      if (!now || !last || Math.hypot(to[0] - last[0], (to[1] - last[1]) * aspect) < now.ground.radius / 3) return;
      set({ ...now, ground: { ...now.ground, points: [...now.ground.points, to] } });
    },
    end: (): void => {
      if (latest.current) finish(latest.current);
      set(null);
    },
    cancel: () => set(null),
  };
}
