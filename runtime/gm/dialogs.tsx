import { resetRules } from '../core/new-game';
import { Button } from '../ui/button';
import { allCommands, keysOf } from '../ui/command';
import { Dialog } from '../ui/dialog';
import { Hint } from '../ui/layout';
import { useApp } from '../ui/use-game';
import { useWatched } from '../ui/use-watched';
import './shortcuts.css';

const EXPLAINED = [
  ['icon-window', 'players', 'Opens the players’ screen, to drag to a second display. It shows only what you reveal.'],
  ['', 'enter', 'The party walks in: the room is uncovered, marked as visited and logged.'],
  ['icon-eye', 'show players', 'Uncovers this room on their map, or covers it again.'],
  ['icon-send', 'to players', 'Puts that boxed text or picture on their screen.'],
  ['icon-sliders', 'screen', 'Blanks, freezes or frames their screen. The preview is what they see.'],
  ['', 'In the text', 'Press dice to roll, a monster for its stats, HP to wound, and money to take it.'],
  ['', 'search', 'Finds any word, and any command by its name.'],
  ['', 'save session', 'Play is saved in this browser as you go. This downloads a copy.'],
] as const;

export function Help({ close }: { close: () => void }) {
  const app = useApp();
  return (
    <Dialog title="Help and shortcuts" onClose={close} closer="close">
      {/* It takes the focus, or the list would open scrolled to its end. */}
      <dl class="explained" tabIndex={-1}>
        {EXPLAINED.map(([icon, control, does]) => (
          <div key={control}>
            <dt class={icon}>{control}</dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <dl class="shortcuts">
        {allCommands(app)
          .filter(({ key }) => key)
          .map((command) => (
            <div key={command.id}>
              <dt>
                {keysOf(command).map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{command.does ?? command.name.charAt(0).toUpperCase() + command.name.slice(1)}</dd>
            </div>
          ))}
      </dl>
      <Hint>
        With the map in focus, the arrow keys pan, + and − zoom, and Enter clicks at the cross. Right-click an HP number
        to heal 1.
      </Hint>
    </Dialog>
  );
}

export function Reset({ close }: { close: () => void }) {
  const { game } = useApp(resetRules);
  const reset = () => {
    game.act({ type: 'reset' });
    close();
  };
  return (
    <Dialog
      title="Start this adventure afresh?"
      onClose={close}
      closer="cancel"
      buttons={
        <Button strong onClick={reset}>
          yes, reset
        </Button>
      }
    >
      <p>
        This clears the turns, lights, HP, clocks, fog, visits, notes, timer and log. The party’s names and all that you
        prepared on the map stay. Undo takes it back.
      </p>
    </Dialog>
  );
}

export function Dialogs() {
  const app = useApp();
  const Open = useWatched(app.dialog);
  // A dialog that has opened another must not close that one as it goes.
  return Open && <Open close={() => app.dialog.value === Open && (app.dialog.value = null)} />;
}
