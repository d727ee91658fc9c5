import { useEffect } from 'preact/hooks';
import type { GameMap } from '../../contract/adventure';
import { byId } from '../../contract/lookup';
import type { Report } from '../../contract/player-messages';
import { keepInch } from '../../platform/displays';
import type { AppOf } from '../../ui/app';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Hint, Row } from '../../ui/layout';
import { useApp, useGame } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { mapRules } from '../map/rules';
import { squaresAcross } from '../map/rules/camera';
import { gridOf, pixelsOf } from '../map/rules/grid';
import { workspaceOf } from '../map/workspace';
import { CSS_INCH } from './display/screen';
import { screenRules } from './rules';

const NUDGE = 1.005;

function Measure(props: { label: string; value: number | null; least: number; set: (value: number) => void }) {
  const { label, value, least, set } = props;
  return (
    <label class="row screen-measure">
      <span class="grow">{label}</span>
      <input
        type="number"
        step="any"
        min={least}
        // The box is the GM's while they type in it.
        ref={(box) => {
          if (box && box !== document.activeElement) box.value = value ? String(+value.toFixed(1)) : '';
        }}
        onInput={({ currentTarget: { valueAsNumber } }) => valueAsNumber >= least && set(valueAsNumber)}
      />
    </label>
  );
}

function Display({ report }: { report: Report }) {
  const { players } = useApp();
  const { inch } = useWatched(players.cues);
  const diagonal = Math.hypot(report.display.width, report.display.height);
  function set(inch: number): void {
    keepInch(report, inch);
    players.cue({ inch });
  }
  return (
    <>
      <Measure
        label="Display’s diagonal, in inches"
        value={inch && diagonal / inch}
        least={5}
        set={(inches) => set(diagonal / inches)}
      />
      <Row>
        <span class="hint grow">Check the squares on their screen with a ruler or a miniature’s base.</span>
        <Button onClick={() => set((inch ?? CSS_INCH) / NUDGE)}>smaller</Button>
        <Button onClick={() => set((inch ?? CSS_INCH) * NUDGE)}>larger</Button>
      </Row>
    </>
  );
}

/** The players' map, or else the GM's. */
export function mapToScale(app: AppOf<typeof mapRules>): GameMap | undefined {
  const { adventure, session } = app.game;
  return byId(adventure.maps, session.value.shownMap ?? workspaceOf(app).map.value);
}

/** Asks for the two things that one-inch squares need: the display's size, and the map's squares. */
export function ScaleDialog({ close }: { close: () => void }) {
  const app = useApp(mapRules);
  const { players } = app;
  const { adventure, session, act } = useGame(screenRules, mapRules);
  const report = useWatched(players.report);
  const { inch } = useWatched(players.cues);
  const map = mapToScale(app);
  useEffect(() => {
    players.cue({ ruler: !session.frozen });
    return () => players.cue({ ruler: false });
  }, [players, session.frozen]);
  if (!map) return null;

  const across = squaresAcross(adventure, session, map);
  const count = (squares: number) =>
    act({
      type: 'setGrid',
      map: map.id,
      size: pixelsOf(adventure, map)[0] / squares,
      offset: gridOf(session.prep, map)?.offset ?? [0, 0],
    });
  function use(): void {
    act({ type: 'setCamera', mode: 'inch' });
    close();
  }
  const button = (
    <Button strong disabled={!inch || !across} onClick={use}>
      use this scale
    </Button>
  );
  return (
    <Dialog title="One-inch squares" onClose={close} closer="close" buttons={button}>
      {(session.frozen || session.screen.blank) && (
        <Hint>The test squares don’t show on a frozen or blank screen.</Hint>
      )}
      {report ? (
        <Display report={report} />
      ) : (
        <Row>
          <p class="grow">Open the player screen on its display, to measure it.</p>
          <Button onClick={() => players.open()}>open it</Button>
        </Row>
      )}
      <Measure label="Squares across the whole map" value={across} least={1} set={count} />
    </Dialog>
  );
}
