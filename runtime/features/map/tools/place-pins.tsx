import type { Point } from '../../../contract/adventure';
import { areasOf, entryTitle } from '../../../contract/lookup';
import { minus, plus } from '../../../geometry/point';
import { encloses } from '../../../geometry/polygon';
import { Button } from '../../../ui/button';
import { nearest, type Drag, type MapTool, type Pointer, type Scene, type ToolInUse } from '../../../ui/map-tool';
import { useApp, useGame } from '../../../ui/use-game';
import { useOpenEntry } from '../../areas/reading';
import { mapRules } from '../rules';
import { mapOf, pinsOn } from '../rules/pins';
import { shapesOf } from '../rules/shapes';
import { workspaceOf } from '../workspace';
import { sketchDrag } from './box-drag';

function usePlacePins({ map, frame }: Scene): ToolInUse {
  const app = useApp(mapRules);
  const { adventure, session, act } = useGame(mapRules);
  const entry = useOpenEntry();
  const workspace = workspaceOf(app);

  const areas = areasOf(adventure);
  const here = areas.findIndex((area) => area === entry);
  const waiting = [...areas.slice(here + 1), ...areas.slice(0, Math.max(here, 0))].filter(
    ({ id }) => !mapOf(adventure, session.prep, id),
  );
  const area = areas[here] ?? waiting[0];
  const next = waiting.find((other) => other !== area);
  const pins = pinsOn(adventure, session.prep, map);
  const isPinned = !!area && !!mapOf(adventure, session.prep, area.id);

  function place(id: string, at: Point): void {
    act({ type: 'placePin', map: map.id, area: id, at });
    // A shape accepted before this pin was there could not give way to it.
    const holder = areas.find(
      (other) => other.id !== id && shapesOf(session.prep, map, other.id).some((shape) => encloses(shape, at)),
    );
    if (holder)
      app.game.showToast(
        `That pin is inside the shape of ${entryTitle(holder)}, so showing that area uncovers it too.`,
      );
  }

  function click({ at }: Pointer): void {
    if (!area) return;
    place(area.id, at);
    if (!workspace.returnTool()) workspace.choose((next ?? area).id);
  }

  function grab(start: Pointer): Drag | undefined {
    const [id, from] = nearest([...pins], ([, at]) => at, start, frame) ?? [];
    if (!id || !from) return undefined;
    return sketchDrag(
      (at) => ({ area: id, at: plus(from, minus(at, start.at)) }),
      (pin) => (workspace.carriedPin.value = pin),
      ({ at }) => place(id, at),
      // On a crowded map the next room may well be under another's pin.
      () => (area && (!isPinned || id === area.id) ? click(start) : workspace.choose(id)),
    );
  }

  const left = waiting.length + (here >= 0 && !isPinned ? 1 : 0);
  return {
    hint: area
      ? `Click to pin ${entryTitle(area)}${isPinned ? ' again, or drag any pin' : ''}.`
      : 'Drag a pin, or choose an area in the list and click the map.',
    grab,
    click,
    controls: areas.length > 0 && (
      <>
        <span class="hint grow">{left ? `${left} of ${areas.length} still to pin` : 'Every area has a pin.'}</span>
        {area && pins.has(area.id) && (
          <Button quiet onClick={() => act({ type: 'removePin', map: map.id, area: area.id })}>
            remove pin
          </Button>
        )}
        {next && <Button onClick={() => workspace.choose(next.id)}>{isPinned ? 'next unpinned' : 'skip'}</Button>}
      </>
    ),
  };
}

export const placePins: MapTool = { id: 'place-pins', name: 'place pins', place: 'toolbar', use: usePlacePins };
