import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useGame } from '../desk';
import { TableResult } from '../text/table-result';
import { Panel } from './panel';
import './tables.css';

export function Tables() {
  const { adventure, act } = useGame();
  const [rolled, setRolled] = useState<{ table: string } | null>(null);
  const result = useRef<HTMLDivElement>(null);
  // The result may fall below the fold of the column.
  useLayoutEffect(() => result.current?.scrollIntoView({ block: 'nearest' }), [rolled]);
  if (adventure.tables.length === 0) return null;

  function roll(table: string): void {
    act({ type: 'rollTable', table });
    setRolled({ table });
  }
  return (
    <Panel title="Tables">
      <div class="row tables">
        {adventure.tables.map(({ id, title }) => (
          <button key={id} class="button" onClick={() => roll(id)}>
            {title}
          </button>
        ))}
      </div>
      {rolled && (
        <div ref={result} class="tables-result">
          <TableResult table={rolled.table} />
        </div>
      )}
    </Panel>
  );
}
