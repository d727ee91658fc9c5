import type { Board as Shown, Flame } from '../../../contract/player-view';
import { useNow } from '../../../ui/use-now';
import { isLow, timeLeft } from '../../lights/flame';
import { isPaused, leftOf } from '../../lights/state';
import { Fitted } from './fitted';
import './board.css';

const FLAME = 'M6 0C7 4 11 6 11 10.5a5 5 0 0 1-10 0C1 8 2.5 7 3 5.5 4 6.5 4.5 7 5 7 6 5 5 3 6 0z';
const SPARK = 'M6 2l1.5 4.5L12 8.5 7.5 10.5 6 15 4.5 10.5 0 8.5 4.5 6.5z';

function Light({ light }: { light: Flame }) {
  const left = leftOf(light, useNow(light.since !== null));
  const isGoing = light.lit && left > 0;
  return (
    <li data-dim={!isGoing} data-low={isGoing && isLow(light, left)}>
      <svg class="board-flame" viewBox="0 0 12 16" aria-hidden="true">
        <path d={light.isEffect ? SPARK : FLAME} />
      </svg>
      <span>{light.name}</span>
      <b class="figures">{timeLeft(light, left)}</b>
      {left > 0 && !light.lit && <small>{light.isEffect ? 'suspended' : 'unlit'}</small>}
      {isPaused(light) && <small>paused</small>}
    </li>
  );
}

function Clock({ name, segments, filled }: Shown['clocks'][number]) {
  const gap = Math.min(0.12, 0.02 * segments);
  return (
    <li data-low={filled === segments}>
      <svg class="board-clock" viewBox="0 0 20 20" aria-hidden="true">
        {Array.from({ length: segments }, (_, i) => (
          <circle
            key={i}
            cx="10"
            cy="10"
            r="6.5"
            pathLength={segments}
            stroke-dasharray={`${1 - 1.5 * gap} ${segments}`}
            stroke-dashoffset={-i - 0.75 * gap}
            data-filled={i < filled}
          />
        ))}
      </svg>
      <span>{name}</span>
      <b class="figures">
        {filled}/{segments}
      </b>
    </li>
  );
}

function Order({ round, order }: NonNullable<Shown['fight']>) {
  return (
    <ol aria-label="Order of the fight" class="board-order">
      <li class="board-round">Round {round}</li>
      {order.map(({ name, members, isFoe, isActing }, i) => (
        <li key={i} aria-current={isActing} data-foe={isFoe}>
          <span>{name}</span>
          {members.length > 0 && <small>{members.join(', ')}</small>}
        </li>
      ))}
    </ol>
  );
}

/** A strip along the foot of the screen. */
export function Board({ lights, clocks, time, fight, roll }: Shown) {
  const things = lights.length + clocks.length + (time ? 1 : 0) + (roll ? 1 : 0);
  const names = fight ? 1 + fight.order.reduce((sum, { members }) => sum + 1 + members.length * 0.7, 0) : 0;
  // About as many as fit across a wide screen. Any more are set smaller.
  const lines = Math.min(4, Math.ceil(things / 3) + Math.ceil(names / 8));
  return (
    <div class="board" style={{ '--lines': lines }}>
      <Fitted class="board-lines">
        {fight && <Order {...fight} />}
        {things > 0 && (
          <ul aria-label="Lights and clocks">
            {time && (
              <li>
                <b class="figures">{time}</b>
              </li>
            )}
            {roll && (
              <li>
                <span>{roll.by ?? 'Rolled'}</span> <b class="figures">{roll.total}</b>{' '}
                <small class="figures">{roll.working}</small>
              </li>
            )}
            {lights.map((light, i) => (
              <Light key={i} light={light} />
            ))}
            {clocks.map((clock, i) => (
              <Clock key={`clock ${i}`} {...clock} />
            ))}
          </ul>
        )}
      </Fitted>
    </div>
  );
}
