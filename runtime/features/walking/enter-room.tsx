import type { Area } from '../../contract/adventure';
import { Button } from '../../ui/button';
import { useApp, useGame, withRules } from '../../ui/use-game';
import { readingOf } from '../areas/reading';
import { isShown } from '../map/rules/fog';
import { showingOrAsk } from '../map/tracing/proposals';
import { partyRules } from '../party/rules';
import { passageTo } from './passage-to';
import { walkingRules } from './rules';
import type { WalkingApp } from './surroundings';

/** Enters the open area, and brings its boxed text into view. From a key, Enter is then enough to send it. */
export function enterRoom(
  app: WalkingApp,
  { isByKey, hasWalked = false }: { isByKey: boolean; hasWalked?: boolean },
): void {
  const area = readingOf(app).entry.value;
  if (area?.kind !== 'area') return;
  const { act, session } = withRules(app, partyRules).game;
  // The answer enters again, so that the party stands inside the outline that was agreed.
  const showing = isShown(session.value, area.id)
    ? { area: area.id }
    : showingOrAsk(app, area.id, (answer) => act({ type: 'enterArea', ...answer }));
  const passage = hasWalked ? [] : passageTo(app, area.id);
  act({ type: 'enterArea', passage, ...(showing ?? { area: area.id, staysCovered: true }) });
  app.bringForward('text');
  // Not a frame later, when a quick Enter would already have pressed something else.
  queueMicrotask(() => {
    const box = document.querySelector('.reader [data-offered="true"]');
    box?.scrollIntoView({ block: 'nearest' });
    if (isByKey && showing) box?.querySelector<HTMLElement>(':scope > .to-players button')?.focus();
  });
}

export function EnterRoom({ area }: { area: Area }) {
  const app = useApp(walkingRules);
  const isHere = useGame(walkingRules).session.here === area.id;
  return (
    <Button
      strong={!isHere}
      title="Enter this room: mark it visited, reveal it and move the party there (Shift+E)"
      onClick={() => enterRoom(app, { isByKey: false })}
    >
      enter
    </Button>
  );
}
