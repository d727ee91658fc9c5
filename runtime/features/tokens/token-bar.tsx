import type { GameMap } from '../../contract/adventure';
import { Button } from '../../ui/button';
import { useApp, useGame } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { pickedOf } from '../fight/picking';
import { describeToken, gmTokensOn } from './gm-tokens';
import { tokenRules } from './rules';

/** What can be done with the picked tokens. It lies over the map's edge, so that picking one moves nothing. */
export function TokenBar({ map }: { map: GameMap }) {
  const picks = pickedOf(useApp());
  const picked = useWatched(picks);
  const { adventure, session, act } = useGame(tokenRules);
  const tokens =
    picked.length > 0 ? gmTokensOn(map, session, adventure).filter(({ pick }) => picked.includes(pick)) : [];
  const [first] = tokens;
  if (!first) return null;
  const ids = tokens.map(({ id }) => id);
  const areHidden = tokens.every(({ isHidden }) => isHidden);
  return (
    <div class="row token-bar" role="group" aria-label="Picked tokens">
      <span class="grow">{tokens.length > 1 ? `${tokens.length} picked` : describeToken(first)}</span>
      <Button aria-pressed={areHidden} onClick={() => act({ type: 'hideTokens', ids, on: !areHidden })}>
        hide
      </Button>
      <Button onClick={() => act({ type: 'removeTokens', ids })}>take off</Button>
      <Button onClick={() => (picks.value = [])}>done</Button>
    </div>
  );
}
