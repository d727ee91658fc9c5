import { byId } from '../../contract/lookup';
import { Button } from '../../ui/button';
import { Row } from '../../ui/layout';
import { useGame } from '../../ui/use-game';
import { rowsLeft, tableRules } from './rules';
import { TableResult } from './table-result';
import './table-printed.css';

/** The controls that stand above a printed table, with its latest result. */
export function TableRoller({ table: id }: { table: string }) {
  const { adventure, session, act } = useGame(tableRules);
  const table = byId(adventure.tables, id);
  if (table?.kind !== 'printed') return null;
  const left = rowsLeft(session, table);
  return (
    <div class="table-roller" role="group" aria-label={table.title} data-table={id}>
      <Row>
        <Button strong title={table.title} onClick={() => act({ type: 'rollTable', table: id })}>
          Roll {table.die.replace(/^1d/, 'd')}
        </Button>
        {table.columns.length > 1 && (
          <Button onClick={() => act({ type: 'rollTable', table: id, eachColumn: true })}>roll each column</Button>
        )}
        <Button
          quiet={left === null}
          aria-pressed={left !== null}
          onClick={() => act({ type: 'setNoRepeats', table: id, on: left === null })}
        >
          no repeats
        </Button>
        {left !== null && (
          <span class="hint">{left > 0 ? `${left} left` : 'all drawn: the next roll starts afresh'}</span>
        )}
      </Row>
      <div class="table-roller-result" aria-live="polite">
        <TableResult table={id} />
      </div>
    </div>
  );
}
