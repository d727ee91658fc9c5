import { Button } from '../../ui/button';
import { useGame } from '../../ui/use-game';
import { diceRules } from './rules';

/** Puts the latest roll on the players' screen, or takes it off. */
export function ShowRoll() {
  const { session, act } = useGame(diceRules);
  return (
    <Button
      type="button"
      class="show-roll"
      aria-label="show the roll"
      aria-pressed={!!session.lastRoll?.isShown}
      title="Show the players this roll (Shift+D)"
      // The result goes when its dice lose the focus.
      onMouseDown={(event) => event.preventDefault()}
      onClick={(event) => {
        event.stopPropagation();
        act({ type: 'toggleRollShown' });
      }}
    >
      {session.lastRoll?.isShown ? 'shown' : 'show'}
    </Button>
  );
}
