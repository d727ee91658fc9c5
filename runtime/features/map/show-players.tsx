import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Area } from '../../contract/adventure';
import { hasMap } from '../../contract/lookup';
import { Bubble } from '../../ui/bubble';
import { Button } from '../../ui/button';
import { useApp, useGame } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { OutlineQuestion } from './outline-question';
import { mapRules } from './rules';
import { isShown } from './rules/fog';
import { mapOf } from './rules/pins';
import { showingOrAsk, waitingOutline } from './tracing/proposals';
import { workspaceOf } from './workspace';

function PinOffer({ close }: { close: () => void }) {
  const app = useApp(mapRules);
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus({ preventScroll: true }), []);
  const mapped = hasMap(app.game.adventure);
  const place = () => {
    workspaceOf(app).borrowTool('place-pins');
    app.bringForward('map');
    close();
  };
  return (
    <div class="offer" role="status" onKeyDown={(event) => event.key === 'Escape' && close()}>
      <p>
        {mapped
          ? 'This area has no pin yet, so there is nothing to uncover.'
          : 'There is no map to uncover. To add one, name its picture as “map” in the file’s settings.'}
      </p>
      <div class="row">
        {mapped && (
          <Button ref={first} strong onClick={place}>
            place its pin
          </Button>
        )}
        <Button ref={mapped ? null : first} onClick={close}>
          not now
        </Button>
      </div>
    </div>
  );
}

export function ShowPlayers({ area: { id: area } }: { area: Area }) {
  const app = useApp(mapRules);
  const { adventure, session, act } = useGame(mapRules);
  const button = useRef<HTMLButtonElement>(null);
  const [offeredFor, setOfferedFor] = useState<string | null>(null);
  const [pointed, setPointed] = useState(false);
  const shown = isShown(session, area);
  const map = mapOf(adventure, session.prep, area);

  const { asking } = workspaceOf(app);
  const doubt = useWatched(asking) === area && !shown ? waitingOutline(app, area) : null;
  const isOutlined = pointed || !!doubt;

  // The question lapses when the GM turns to another area.
  useLayoutEffect(
    () => () => {
      if (asking.value === area) asking.value = null;
    },
    [asking, area],
  );
  useLayoutEffect(() => {
    workspaceOf(app).outlined.value = isOutlined ? area : null;
    return () => void (workspaceOf(app).outlined.value = null);
  }, [app, isOutlined, area]);

  const close = () => {
    setOfferedFor(null);
    asking.value = null;
    button.current?.focus();
  };
  function toggle(): void {
    const showing = shown ? { area } : map && showingOrAsk(app, area);
    if (showing) act({ type: 'toggleShown', ...showing });
    else if (!map) setOfferedFor(area);
  }
  return (
    <>
      <Button
        ref={button}
        class="icon-eye"
        title="Uncover this room on the players’ map"
        aria-pressed={shown}
        onClick={toggle}
        onPointerEnter={() => setPointed(true)}
        onPointerLeave={() => setPointed(false)}
        onFocus={() => setPointed(true)}
        onBlur={() => setPointed(false)}
      >
        show players
      </Button>
      {doubt && (
        <Bubble anchor={button} below>
          <OutlineQuestion area={area} outline={doubt.outline} close={close} />
        </Bubble>
      )}
      {offeredFor === area && !map && (
        <Bubble anchor={button} below>
          <PinOffer close={close} />
        </Bubble>
      )}
    </>
  );
}
