import type { ComponentChildren, RefObject } from 'preact';
import { hasMap } from '../../contract/lookup';
import { Bubble } from '../../ui/bubble';
import { Button } from '../../ui/button';
import type { Closes } from '../../ui/dialog';
import { Row } from '../../ui/layout';
import { useApp } from '../../ui/use-game';
import { mapRules } from './rules';
import type { Showing } from './rules/fog';
import { mapOf } from './rules/pins';
import { workspaceOf } from './workspace';

interface Props extends Closes {
  anchor: RefObject<HTMLElement | null>;
}

const focus = (button: HTMLElement | null) => button?.focus({ preventScroll: true });

/** Why "show players" did nothing, with some ways on. "not now" has the focus unless one of those takes it. */
function Offer(props: Props & { text: string; isWayFocused?: boolean; children: ComponentChildren }) {
  const { anchor, close, text, isWayFocused, children } = props;
  return (
    <Bubble anchor={anchor} below>
      <div class="offer" role="status" onKeyDown={(event) => event.key === 'Escape' && close()}>
        <p>{text}</p>
        <Row>
          {children}
          <Button ref={isWayFocused ? null : focus} onClick={close}>
            not now
          </Button>
        </Row>
      </div>
    </Bubble>
  );
}

export function PinOffer(props: Props) {
  const app = useApp();
  const isMapped = hasMap(app.game.adventure);
  const text = isMapped
    ? 'This area has no pin yet, so there is nothing to uncover.'
    : 'There is no map to uncover. To add one, name its picture as “map” in the file’s settings.';
  function place(): void {
    workspaceOf(app).borrowTool('place-pins');
    app.bringForward('map');
    props.close();
  }
  return (
    <Offer {...props} text={text} isWayFocused={isMapped}>
      {isMapped && (
        <Button ref={focus} strong onClick={place}>
          place its pin
        </Button>
      )}
    </Offer>
  );
}

/**
 * Asks before a doubtful outline is uncovered. The map draws it meanwhile.
 * The focus is on the harmless answer, as Enter may be on its way to send the boxed text.
 */
export function OutlineQuestion({
  area,
  outline,
  ...props
}: Props & Required<Showing> & { show: (showing: Showing) => void }) {
  const app = useApp(mapRules);
  const { adventure, session, act } = app.game;

  function show(showing: Showing): void {
    props.show(showing);
    props.close();
  }

  function adjust(): void {
    const map = mapOf(adventure, session.value.prep, area);
    if (map) act({ type: 'setShapes', map: map.id, shapes: [{ area, polygons: outline }] });
    workspaceOf(app).tool.value = 'room-shapes';
    app.bringForward('map');
    props.close();
  }

  return (
    <Offer {...props} text="The walls of this room were hard to trace. Check its outline on the map.">
      <Button strong onClick={() => show({ area, outline })}>
        show the outline
      </Button>
      <Button onClick={() => show({ area })}>show a circle</Button>
      <Button onClick={adjust}>adjust</Button>
    </Offer>
  );
}
