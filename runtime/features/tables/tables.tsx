import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { byId } from '../../contract/lookup';
import { Button } from '../../ui/button';
import { Hint } from '../../ui/layout';
import { Panel } from '../../ui/panel';
import { Select } from '../../ui/select';
import { useApp } from '../../ui/use-game';
import { tableRules } from './rules';
import { TableLink } from './table-marks';
import { TableResult } from './table-result';
import './tables.css';

/** With more tables than this, the panel is one chooser in place of a button for each. */
const MOST_BUTTONS = 6;

export function Tables() {
  const { adventure, act } = useApp(tableRules).game;
  const { tables } = adventure;
  const [rolled, setRolled] = useState<{ table: string } | null>(null);
  const [chosen, setChosen] = useState(adventure.rules.wandering.table ?? tables[0]?.id ?? '');
  const result = useRef<HTMLDivElement>(null);
  // The result may fall below the fold of the column.
  useLayoutEffect(() => result.current?.scrollIntoView({ block: 'nearest' }), [rolled]);
  if (tables.length === 0) return null;

  function roll(table: string): void {
    act({ type: 'rollTable', table });
    setRolled({ table });
  }
  return (
    <Panel id="tables" title="Tables" class="tables-panel">
      {tables.length > MOST_BUTTONS ? (
        <div class="tables tables-chooser">
          <Select label="Table" choices={tables.map(({ id, title }) => [id, title])} value={chosen} set={setChosen} />
          <Button aria-label="roll the chosen table" onClick={() => roll(chosen)}>
            Roll
          </Button>
        </div>
      ) : (
        <div class="row tables">
          {tables.map(({ id, title }) => (
            <Button key={id} onClick={() => roll(id)}>
              {title}
            </Button>
          ))}
        </div>
      )}
      {rolled && (
        <div ref={result} class="tables-result">
          <TableResult table={rolled.table} />
          {byId(tables, rolled.table)?.kind === 'printed' && (
            <Hint>
              <TableLink table={rolled.table}>see the table</TableLink>
            </Hint>
          )}
        </div>
      )}
    </Panel>
  );
}
