import { byId } from '../../contract/lookup';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { useGame } from '../../ui/use-game';
import { tableRules } from './rules';
import { TableEntries } from './table-entries';
import { TableResult } from './table-result';

export function TableCard({ table: id }: { table: string }) {
  const { adventure, act } = useGame(tableRules);
  const table = byId(adventure.tables, id);
  if (table?.kind !== 'perhaps') return null;
  return (
    <Card
      data-table={id}
      title={table.title}
      aside={
        <Button strong onClick={() => act({ type: 'rollTable', table: id })}>
          Roll
        </Button>
      }
    >
      <TableResult table={id} />
      <TableEntries table={table} />
    </Card>
  );
}
