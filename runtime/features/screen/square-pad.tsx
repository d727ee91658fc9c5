import type { Point } from '../../contract/adventure';
import { middleOf } from '../../geometry/ground';
import { Button } from '../../ui/button';
import { useApp } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { mapRules } from '../map/rules';
import { workspaceOf } from '../map/workspace';
import { ScaleDialog } from './scale-dialog';

const STEPS: [name: string, arrow: string, by: Point][] = [
  ['left', '←', [-1, 0]],
  ['up', '↑', [0, -1]],
  ['down', '↓', [0, 1]],
  ['right', '→', [1, 0]],
];

/** Pans the players' map while its squares measure an inch. */
export function SquarePad({ hasSquares }: { hasSquares: boolean }) {
  const app = useApp(mapRules);
  const { act, session } = app.game;
  const mine = useWatched(workspaceOf(app).mapInView);
  const { inch } = useWatched(app.players.cues);
  const isMine = mine?.map === session.value.shownMap;
  const fault = !hasSquares ? 'This map’s squares are not counted.' : !inch && 'This display is not measured.';
  return (
    <div class="row screen-row" role="group" aria-label="One-inch squares">
      {fault ? (
        <span class="hint grow">{fault}</span>
      ) : (
        <>
          {STEPS.map(([name, arrow, by]) => (
            <Button
              key={name}

              aria-label={`one square ${name}`}
              onClick={() => act({ type: 'panSquares', by })}
            >
              {arrow}
            </Button>
          ))}
          <Button
            quiet
            title="Pan their map to the middle of yours"
            disabled={!isMine}
            onClick={() => mine && act({ type: 'panTo', at: middleOf(mine.box) })}
          >
            to my view
          </Button>
          <span class="grow" />
        </>
      )}
      <Button quiet onClick={() => (app.dialog.value = ScaleDialog)}>
        scale…
      </Button>
    </div>
  );
}
