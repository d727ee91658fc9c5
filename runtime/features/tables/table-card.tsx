import { byId } from '../../contract/lookup';
import { Button } from '../../ui/button';
import { useGame } from '../../ui/use-game';
import { tableRules } from './rules';
import { TableEntries } from './table-entries';
import { TableResult } from './table-result';

export function TableCard({ table: id }: { table: string }) {
  const { adventure, act } = useGame(tableRules);
  const table = byId(adventure.tables, id);
  if (table?.kind !== 'perhaps') return null;
  return (
    <section class="card" data-table={id}>
      <div class="card-title">
        <h3 class="heading">{table.title}</h3>
        <Button strong onClick={() => act({ type: 'rollTable', table: id })}>
          Roll
        </Button>
      </div>
      <TableResult table={id} />
      <TableEntries table={table} />
    </section>
  );
}
