import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameMap } from '../../contract/adventure';
import { byId } from '../../contract/lookup';
import { minus } from '../../geometry/point';
import { centreOf, isWithin } from '../../ui/frame';
import { inView, type MapTool, type Scene, type ToolInUse } from '../../ui/map-tool';
import { Slot } from '../../ui/slot';
import { useApp } from '../../ui/use-game';
import { usePicture } from '../../ui/use-picture';
import { useSize } from '../../ui/use-size';
import { useWatched } from '../../ui/use-watched';
import { useOpenEntry } from '../areas/reading';
import { mapRules } from './rules';
import { mapAspect } from './rules/ground';
import { pinsOn } from './rules/pins';
import { slidTo } from './sheet';
import { openAreas } from './tools/open-areas';
import { ProposalBar } from './tracing/proposal-bar';
import { grabsForItself, useGestures, type Held } from './use-gestures';
import { usePanZoom, type Camera } from './use-pan-zoom';
import { mapToolsOf, useWorkspace } from './workspace';
import './map-view.css';

/** The tool's hooks live here, so that changing tools leaves the map itself alone. */
function Tool({ tool, scene, inUse }: { tool: MapTool; scene: Scene; inUse: { current: ToolInUse } }) {
  const { hint, overlay, controls } = (inUse.current = tool.use(scene));
  return (
    <>
      <div class="map-overlay">{overlay}</div>
      <p class="map-hint" aria-live="polite">
        {hint}
      </p>
      {controls && (
        <div class="map-controls row" role="group" aria-label={`Controls for ${tool.name}`}>
          {controls}
        </div>
      )}
    </>
  );
}

export function MapView({ map, foot }: { map: GameMap; foot: (camera: Camera) => ComponentChildren }) {
  const app = useApp(mapRules);
  const { adventure, session } = app.game;
  const workspace = useWorkspace();
  const tool = byId(mapToolsOf(app), useWatched(workspace.tool)) ?? openAreas;
  const entry = useOpenEntry();
  const layers = app.features.flatMap(({ mapLayers = [] }) => mapLayers);
  const viewport = useRef<HTMLDivElement>(null);
  const inUse = useRef<ToolInUse>({});
  const held = useRef<Held | null>(null);
  const size = useSize(viewport);
  const picture = usePicture(map.image);
  const aspect = mapAspect(adventure, map);
  const camera = usePanZoom(viewport, map.id, size, aspect, (event) => !!held.current || grabsForItself(event));
  const gestures = useGestures(inUse, held, camera, size);
  const { frame } = camera;
  const scene: Scene = { map, frame, size, aspect, picture };

  // Brings a newly opened area's pin into view when the map is zoomed in.
  useLayoutEffect(() => {
    if (frame.width === 0 || workspace.soughtOnMap === entry?.id) return;
    workspace.soughtOnMap = entry?.id;
    const pin = entry && pinsOn(adventure, session.value.prep, map).get(entry.id);
    const pixel = pin && inView(pin, frame);
    if (pixel && !isWithin(pixel, size)) camera.panBy(minus(centreOf(size), pixel));
  }, [entry, frame.width === 0]);

  return (
    <>
      <div class="map-stage">
        <div class="map-frame" style={{ aspectRatio: String(1 / aspect) }}>
          <div
            ref={viewport}
            class="map-view"
            role="group"
            aria-label={`Map: ${map.name}`}
            tabIndex={0}
            data-tool={tool.id}
            style={{ cursor: tool.cursor ?? 'crosshair' }}
            {...gestures}
          >
            {typeof picture !== 'string' && (
              <img class="map-sheet" style={slidTo(frame)} src={picture.src} alt="" draggable={false} />
            )}
            {layers.map((Layer, i) => (
              <Layer key={i} {...scene} />
            ))}
            {picture === 'failed' && <p class="map-missing">This map’s picture is missing.</p>}
          </div>
        </div>
        <Tool key={tool.id} tool={tool} scene={scene} inUse={inUse} />
        <Slot name="overMap" map={map} />
      </div>
      <ProposalBar map={map} />
      <div class="map-foot">{foot(camera)}</div>
    </>
  );
}
