import { hasMap } from '../contract/lookup';
import { SearchButton } from '../features/search/search';
import type { Pane } from '../ui/app';
import { lookOf, nextLook, switchTheme, themeOf } from '../ui/appearance';
import { Button } from '../ui/button';
import { Slot } from '../ui/slot';
import { useApp } from '../ui/use-game';
import { useWatched } from '../ui/use-watched';
import { Help, Reset } from './dialogs';
import { MoreMenu } from './more-menu';
import { UndoButtons } from './undo-buttons';
import './bar.css';

function PaneSwitch({ class: name, panes, current }: { class: string; panes: Pane[]; current: Pane }) {
  const app = useApp();
  const label = (pane: Pane) => (pane === 'map' && !hasMap(app.game.adventure) ? 'areas' : pane);
  return (
    <div class={`row ${name}`}>
      {panes.map((pane) => (
        <Button key={pane} aria-pressed={pane === current} onClick={() => app.bringForward(pane)}>
          {label(pane)}
        </Button>
      ))}
    </div>
  );
}

/** Apart from the bar, since opening an area changes the preferences too. */
function LookButtons() {
  const app = useApp();
  useWatched(app.preferences);
  return (
    <>
      <Button quiet title={`Page style: ${lookOf(app)}`} onClick={() => nextLook(app)}>
        look
      </Button>
      <Button quiet title={`Now ${themeOf(app)}`} onClick={() => switchTheme(app)}>
        theme
      </Button>
    </>
  );
}

export function Bar() {
  const app = useApp();
  const { title, subtitle } = app.game.adventure;
  return (
    <header class="bar">
      <div class="bar-title">
        <h1 class="heading">{title}</h1>
        <Slot name="barTitle" />
        {subtitle && <p>{subtitle}</p>}
      </div>
      <div class="row bar-controls">
        <UndoButtons />
        <Button strong class="icon-window" title="Open the player screen (P)" onClick={() => app.players.open()}>
          players
        </Button>
        <SearchButton />
        <Slot name="barButtons" />
        <LookButtons />
        <Button quiet onClick={() => (app.dialog.value = Reset)}>
          reset
        </Button>
        <MoreMenu />
        <Button quiet aria-label="shortcuts" title="Help and shortcuts (?)" onClick={() => (app.dialog.value = Help)}>
          ?
        </Button>
      </div>
      <PaneSwitch class="bar-two-panes" panes={['map', 'tools']} current={useWatched(app.side)} />
      <PaneSwitch class="bar-one-pane" panes={['map', 'text', 'tools']} current={useWatched(app.pane)} />
    </header>
  );
}
