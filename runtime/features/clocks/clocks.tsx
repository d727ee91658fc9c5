import type { Clock } from '../../contract/adventure';
import { byId } from '../../contract/lookup';
import { MenuItem } from '../../ui/button';
import { Card } from '../../ui/card';
import { NameField, NumberField } from '../../ui/fields';
import { memo } from '../../ui/memo';
import { Panel } from '../../ui/panel';
import { Text } from '../../ui/prose';
import { RowMenu } from '../../ui/row-menu';
import { useBatches } from '../../ui/use-batches';
import { useApp, useFields } from '../../ui/use-game';
import { clockRules, clocksOf, filledBoxes, MOST_SEGMENTS } from './rules';
import './clocks.css';

const CLOCKS_AT_ONCE = 12;

function Boxes({ clock }: { clock: Clock }) {
  const { act } = useApp(clockRules).game;
  const filled = filledBoxes(useFields(clockRules, 'clocks'), clock);
  return (
    <div class="clock-boxes" role="group" aria-label={clock.name}>
      {Array.from({ length: clock.segments }, (_, i) => (
        <button
          key={i}
          aria-label={`${clock.name} ${i + 1} of ${clock.segments}`}
          aria-pressed={i < filled}
          onClick={() => act({ type: 'clickClock', clock: clock.id, box: i + 1 })}
        />
      ))}
    </div>
  );
}

/** A clock where it stands in the text. */
export function ClockCard({ clock: id }: { clock: string }) {
  const clock = byId(useApp().game.adventure.clocks, id);
  if (!clock) return null;
  return (
    <Card class="clock-card" title={clock.name} aside={<Boxes clock={clock} />}>
      <Text prose={clock.note} />
    </Card>
  );
}

function ClockMenu({ clock: { id: clock, name, segments } }: { clock: Clock }) {
  const { act } = useApp(clockRules).game;
  const session = useFields(clockRules, 'shownClocks', 'addedClocks');
  return (
    <RowMenu
      name={name}
      shown={session.shownClocks.includes(clock)}
      toggleShown={() => act({ type: 'toggleClockShown', clock })}
    >
      {byId(session.addedClocks, clock) && (
        <>
          <MenuItem onClick={() => act({ type: 'removeClock', clock })}>remove</MenuItem>
          <hr />
          <NameField label="Name" value={name} set={(name) => act({ type: 'changeClock', clock, name })} />
          <NumberField
            label="Segments"
            value={segments}
            least={1}
            most={MOST_SEGMENTS}
            set={(segments) => act({ type: 'changeClock', clock, segments })}
          />
        </>
      )}
    </RowMenu>
  );
}

const ClockRow = memo(({ clock }: { clock: Clock }) => (
  <li>
    <ClockMenu clock={clock} />
    <Boxes clock={clock} />
  </li>
));

function ClockList({ clocks }: { clocks: Clock[] }) {
  return (
    <ul class="bare-list clocks">
      {useBatches(clocks, CLOCKS_AT_ONCE).map((clock) => (
        <ClockRow key={clock.id} clock={clock} />
      ))}
    </ul>
  );
}

export function Clocks() {
  const app = useApp(clockRules);
  const clocks = clocksOf(app.game.adventure, useFields(clockRules, 'addedClocks'));
  if (clocks.length === 0) return null;
  return (
    <Panel id="clocks" title="Clocks">
      <ClockList clocks={clocks} />
    </Panel>
  );
}
