import type { ComponentChildren } from 'preact';
import type { Point } from '../../contract/adventure';
import type { Frame } from '../../ui/frame';
import { inView, type Scene } from '../../ui/map-tool';
import type { Squares } from './squares';
import './drawing.css';

/** Lines over the view, in its pixels, so that they stay fine at any zoom. */
export function Drawing({ children }: { children: ComponentChildren }) {
  return (
    <svg class="map-layer map-drawing" aria-hidden="true">
      {children}
    </svg>
  );
}

interface OutlineProps {
  points: readonly Point[];
  frame: Frame;
  kind: 'other' | 'own' | 'chosen' | 'unfinished' | 'ink' | 'traced' | 'unsure';
  /** A traced one that the buttons act on. */
  isChosen?: boolean;
}

export function Outline({ points, frame, kind, isChosen }: OutlineProps) {
  const isOpen = kind === 'unfinished' || kind === 'ink';
  const path = `M${points.map((point) => inView(point, frame)).join('L')}${isOpen ? '' : 'Z'}`;
  return (
    <g class={`outline-${kind}`} data-chosen={isChosen}>
      <path class="outline-halo" d={path} />
      <path d={path} />
    </g>
  );
}

export function Handle({ at, frame, kind }: { at: Point; frame: Frame; kind: 'corner' | 'chosen' | 'side' }) {
  const [x, y] = inView(at, frame);
  return <circle class={`handle-${kind}`} cx={x} cy={y} r={kind === 'side' ? 3 : 5} />;
}

/** Closer than this, in pixels, the lines would only grey the map. */
const FINEST_GRID = 4;

export function GridLines({ squares, scene: { frame, size } }: { squares: Squares; scene: Scene }) {
  const gap = (squares.step[0] * frame.width) / 100;
  if (gap < FINEST_GRID) return null;
  const [x, y] = inView(squares.origin, frame);
  const left = Math.max(0, frame.x);
  const right = Math.min(size.width, frame.x + frame.width);
  const top = Math.max(0, frame.y);
  const bottom = Math.min(size.height, frame.y + frame.height);
  function lines(origin: number, from: number, to: number): number[] {
    const first = origin + Math.ceil((from - origin) / gap) * gap;
    return Array.from({ length: Math.floor((to - first) / gap) + 1 }, (_, i) => first + i * gap);
  }
  const down = lines(x, left, right).map((at) => `M${at},${top}V${bottom}`);
  const across = lines(y, top, bottom).map((at) => `M${left},${at}H${right}`);
  return <path class="grid-lines" d={[...down, ...across].join('')} />;
}
