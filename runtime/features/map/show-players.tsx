import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Area } from '../../contract/adventure';
import { Button } from '../../ui/button';
import { useApp, useGame } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';

import { OutlineQuestion, PinOffer } from './offers';
import { mapRules } from './rules';
import { isShown, type Showing } from './rules/fog';
import { mapOf } from './rules/pins';
import { showingOrAsk, waitingOutline } from './tracing/proposals';
import { workspaceOf } from './workspace';

export function ShowPlayers({ area: { id: area } }: { area: Area }) {
  const app = useApp(mapRules);
  const { adventure, session, act } = useGame(mapRules);
  const button = useRef<HTMLButtonElement>(null);
  const [offeredFor, setOfferedFor] = useState<string | null>(null);
  const [pointed, setPointed] = useState(false);
  const shown = isShown(session, area);
  const map = mapOf(adventure, session.prep, area);

  const { asking, outlined } = workspaceOf(app);
  const question = useWatched(asking);
  const doubt = question?.area === area && !shown ? waitingOutline(app, area) : null;
  const isOutlined = pointed || !!doubt;

  // The question lapses when the GM turns to another area.
  useLayoutEffect(
    () => () => {
      if (asking.value?.area === area) asking.value = null;
    },
    [asking, area],
  );
  useLayoutEffect(() => {
    outlined.value = isOutlined ? area : null;
    return () => void (outlined.value = null);
  }, [outlined, isOutlined, area]);

  const close = () => {
    setOfferedFor(null);
    asking.value = null;
    button.current?.focus();
  };
  const show = (showing: Showing) => act({ type: 'toggleShown', ...showing });
  function toggle(): void {
    const showing = shown ? { area } : map && showingOrAsk(app, area, show);
    if (showing) show(showing);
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
      {question && doubt && <OutlineQuestion anchor={button} close={close} {...question} outline={doubt.outline} />}
      {offeredFor === area && !map && <PinOffer anchor={button} close={close} />}
    </>
  );
}
