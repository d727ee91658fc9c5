import { turnsUntil } from '../../session/turns';
import { useGame } from '../desk';
import { TableResult } from '../text/table-result';
import { Lights } from './lights';
import { Panel } from './panel';
import './turns.css';

function Coming() {
  const { adventure, session } = useGame();
  const { wandering, restEvery } = adventure.rules;
  const coming = Object.entries({ check: wandering.every, rest: restEvery }).flatMap(([what, every]) => {
    const turns = turnsUntil(session.turn, every);
    return turns === null ? [] : `${what} in ${turns}`;
  });
  return <span class="hint">{coming.join(' · ')}</span>;
}

export function Turns() {
  const { session, act } = useGame();
  return (
    <Panel title="Turns" aside={<Coming />}>
      <div class="turns">
        <output class="turns-counter heading" aria-label="Turn">
          {session.turn}
        </output>
        <button class="button strong turns-next" title="T" onClick={() => act({ type: 'nextTurn' })}>
          Next turn
        </button>
        <button class="button" onClick={() => act({ type: 'checkWandering' })}>
          check wandering
        </button>
        <button class="button" onClick={() => act({ type: 'turnBack' })}>
          turn -1
        </button>
      </div>
      <Lights />
      <div class="notices" role="status">
        {session.notices.map(({ text, quiet, table }, i) => (
          <div key={i} class={quiet ? 'hint' : 'notice'}>
            {quiet ? text : <strong>{text}</strong>}
            {table && <TableResult table={table} />}
          </div>
        ))}
      </div>
    </Panel>
  );
}
