import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/button';
import { useApp } from '../../ui/use-game';
import { mapRules } from './rules';
import type { Showing } from './rules/fog';
import { mapOf } from './rules/pins';
import { workspaceOf } from './workspace';

/** Asks before a doubtful outline is uncovered. The map draws it meanwhile. */
export function OutlineQuestion({ area, outline, close }: Required<Showing> & { close: () => void }) {
  const app = useApp(mapRules);
  const { adventure, session, act } = app.game;
  const first = useRef<HTMLButtonElement>(null);
  // The focus is on the harmless answer, as Enter may be on its way to send the boxed text.
  useLayoutEffect(() => first.current?.focus({ preventScroll: true }), []);

  function show(details: Showing): void {
    act({ type: 'toggleShown', ...details });
    close();
  }
  function adjust(): void {
    const map = mapOf(adventure, session.value.prep, area);
    if (map) act({ type: 'setShapes', map: map.id, shapes: [{ area, polygons: outline }] });
    workspaceOf(app).tool.value = 'room-shapes';
    app.bringForward('map');
    close();
  }
  return (
    <div class="offer" role="status" onKeyDown={(event) => event.key === 'Escape' && close()}>
      <p>The walls of this room were hard to trace. Check its outline on the map.</p>
      <div class="row">
        <Button strong onClick={() => show({ area, outline })}>
          show the outline
        </Button>
        <Button onClick={() => show({ area })}>show a circle</Button>
        <Button onClick={adjust}>adjust</Button>
        <Button ref={first} onClick={close}>
          not now
        </Button>
      </div>
    </div>
  );
}
