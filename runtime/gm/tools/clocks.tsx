import type { Clock } from '../../contract/adventure';
import { byId } from '../../contract/lookup';
import { filledBoxes } from '../../session/clocks';
import { useDesk, useGame } from '../desk';
import { Text } from '../text/prose';
import { Panel } from './panel';
import './clocks.css';

function Boxes({ clock }: { clock: Clock }) {
  const { session, act } = useGame();
  const filled = filledBoxes(session, clock);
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
  const clock = byId(useDesk().game.adventure.clocks, id);
  if (!clock) return null;
  return (
    <section class="card clock-card">
      <div class="card-title">
        <h3 class="heading">{clock.name}</h3>
        <Boxes clock={clock} />
      </div>
      <Text prose={clock.note} />
    </section>
  );
}

export function Clocks() {
  const { clocks } = useDesk().game.adventure;
  if (clocks.length === 0) return null;
  return (
    <Panel title="Clocks">
      <ul class="bare-list clocks">
        {clocks.map((clock) => (
          <li key={clock.id}>
            {clock.name}
            <Boxes clock={clock} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
