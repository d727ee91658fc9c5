import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { GameMap, Point } from '../../contract/adventure';
import { fogOn } from '../../session/fog';
import { groundOf, mapAspect } from '../../session/ground';
import { pinsOn } from '../../session/pins';
import { usePicture } from '../../view/use-picture';
import { useSize } from '../../view/use-size';
import { useWatched } from '../../view/use-watched';
import { useDesk, useGame } from '../desk';
import { FogLayer, OutlineLayer } from './fog-layer';
import { ModeHint } from './mode-hint';
import { Pins } from './pins';
import { useBrush } from './use-brush';
import { usePanZoom, type Camera } from './use-pan-zoom';
import './map-view.css';

/** In screen pixels, so zooming in gives a finer brush. */
const BRUSH_RADIUS = 18;
/** A pointer that moves further than this is dragging, not clicking. */
const CLICK_SLOP = 5;
const KEY_STEP = 20;

const rounded = (value: number) => Math.round(value * 100) / 100;

interface Props {
  map: GameMap;
  /** Whether the brush covers, as it does with Shift held. */
  covering: boolean;
  /** The controls under the map. */
  foot: (camera: Camera) => ComponentChildren;
}

export function MapView({ map, covering, foot }: Props) {
  const desk = useDesk();
  const { adventure, session, act } = useGame();
  const [mode, entry, outlined] = [useWatched(desk.mode), useWatched(desk.entry), useWatched(desk.outlined)];
  const viewport = useRef<HTMLDivElement>(null);
  const pressed = useRef<Point>([0, 0]);
  const size = useSize(viewport);
  const picture = usePicture(map.image);
  const aspect = mapAspect(adventure, map);
  const painting = mode === 'paint fog';
  const camera = usePanZoom(
    viewport,
    size,
    aspect,
    (event) => painting && !(event instanceof MouseEvent && event.button === 1),
  );
  const { frame, zoomBy, panBy } = camera;
  const brush = useBrush(aspect, (stroke) => act({ type: 'paintFog', map: map.id, ...stroke }));

  const onMap = (x: number, y: number): Point => [
    rounded((100 * (x - frame.x)) / frame.width),
    rounded((100 * (y - frame.y)) / frame.height),
  ];
  const isInside = (at: Point) => at.every((percent) => percent >= 0 && percent <= 100);
  function pointed({ clientX, clientY }: MouseEvent): Point {
    const box = viewport.current?.getBoundingClientRect();
    return onMap(clientX - (box?.left ?? 0), clientY - (box?.top ?? 0));
  }
  function startStroke(at: Point, shift: boolean): void {
    if (isInside(at)) brush.start(at, rounded((100 * BRUSH_RADIUS) / frame.width), shift || covering);
  }
  function placePin(at: Point): void {
    if (mode !== 'place pins' || entry?.kind !== 'area' || !isInside(at)) return;
    act({
      type: 'placePin',
      map: map.id,
      area: entry.id,
      at: [Math.round(at[0] * 10) / 10, Math.round(at[1] * 10) / 10],
    });
  }

  function press(event: PointerEvent): void {
    pressed.current = [event.clientX, event.clientY];
    // A second finger makes it a pinch.
    if (!event.isPrimary) {
      brush.cancel();
      return;
    }
    if (!painting || event.button !== 0) return;
    viewport.current?.setPointerCapture(event.pointerId);
    startStroke(pointed(event), event.shiftKey);
  }
  function click(event: MouseEvent): void {
    if (event.detail === 0) return;
    // The end of a drag is not a click, on a pin or anywhere else.
    if (Math.hypot(event.clientX - pressed.current[0], event.clientY - pressed.current[1]) > CLICK_SLOP)
      event.stopPropagation();
    else placePin(pointed(event));
  }
  function pressKey(event: KeyboardEvent): void {
    const centre = onMap(size.width / 2, size.height / 2);
    const keys: Record<string, () => void> = {
      ArrowLeft: () => panBy(KEY_STEP, 0),
      ArrowRight: () => panBy(-KEY_STEP, 0),
      ArrowUp: () => panBy(0, KEY_STEP),
      ArrowDown: () => panBy(0, -KEY_STEP),
      '+': () => zoomBy(1.3),
      '=': () => zoomBy(1.3),
      '-': () => zoomBy(1 / 1.3),
      Enter() {
        if (!painting) {
          placePin(centre);
          return;
        }
        startStroke(centre, event.shiftKey);
        brush.end();
      },
    };
    const run =
      event.target === event.currentTarget && !event.ctrlKey && !event.metaKey && !event.altKey && keys[event.key];
    if (!run) return;
    event.preventDefault();
    run();
  }

  // Keeps the open area's pin in view when the map is zoomed in.
  useLayoutEffect(() => {
    const pin = entry && pinsOn(adventure, session.prep, map).get(entry.id);
    if (!pin || frame.width === 0) return;
    const [x, y] = [frame.x + (pin[0] * frame.width) / 100, frame.y + (pin[1] * frame.height) / 100];
    if (x < 0 || y < 0 || x > size.width || y > size.height) panBy(size.width / 2 - x, size.height / 2 - y);
  }, [entry]);

  const fog = useMemo(
    () => [...fogOn(session, map.id), ...(brush.stroke ? [brush.stroke] : [])],
    [session.fog, map, brush.stroke],
  );
  const pins = useMemo(() => <Pins map={map} />, [map]);
  const sheet = { left: `${frame.x}px`, top: `${frame.y}px`, width: `${frame.width}px`, height: `${frame.height}px` };
  return (
    <>
      <div class="map-frame" style={{ aspectRatio: String(1 / aspect) }}>
        <div
          ref={viewport}
          class="map-view"
          role="group"
          aria-label={`Map: ${map.name}`}
          tabIndex={0}
          data-mode={mode}
          onPointerDown={press}
          onPointerMove={(event) => brush.extend(pointed(event))}
          onPointerUp={brush.end}
          onPointerCancel={brush.cancel}
          onClickCapture={click}
          onKeyDown={pressKey}
        >
          {typeof picture !== 'string' && (
            <img class="map-sheet" style={sheet} src={picture.src} alt="" draggable={false} />
          )}
          <FogLayer fog={fog} frame={frame} size={size} />
          {outlined && (
            <OutlineLayer grounds={groundOf(adventure, session.prep, map, outlined)} frame={frame} size={size} />
          )}
          <div class="map-sheet" style={sheet}>
            {pins}
          </div>
          {picture === 'failed' && <p class="map-missing">This map’s picture is missing.</p>}
        </div>
        <ModeHint mode={mode} />
      </div>
      <div class="map-foot">{foot(camera)}</div>
    </>
  );
}
