import { h, type ComponentChild, type ComponentChildren } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { byId, entryTitle } from '../../contract/lookup';
import { plainText, type ElementNode, type ProseNode, type TableCell } from '../../contract/prose';
import { nodesIn } from '../../contract/nodes';
import type { Hit } from '../../dice/printed';
import type { App } from '../../ui/app';
import { Button } from '../../ui/button';
import { useApp, useGame } from '../../ui/use-game';
import { entryAddress } from '../areas/address';
import { EntryContext } from '../areas/entry-context';
import { readingOf } from '../areas/reading';
import { diceRules } from '../dice/rules';
import { tableRules } from './rules';
import { TableResult } from './table-result';
import { TableRoller } from './table-roller';

/** A cell, item or paragraph of a printed table. It lights up when rolled, and fades once drawn. */
function Cell({ node, cell, children }: { node: ElementNode; cell: TableCell; children: ComponentChildren }) {
  const { session } = useGame(tableRules);
  const isHere = ({ row, column }: Hit) => row === cell.row && (column ?? cell.column) === cell.column;
  const isRolled = byId(session.results, cell.table)?.hits?.some(isHere);
  const isDrawn = byId(session.draws, cell.table)?.drawn.some(isHere);
  const open = node.tag === 'details' && (isRolled || 'open' in (node.attributes ?? {}));
  const marks = { 'aria-current': isRolled || undefined, 'data-drawn': isDrawn || undefined, ...(open && { open }) };
  return h(node.tag, { ...node.attributes, ...marks, class: 'table-cell' }, children);
}

/** Any numbered list can be rolled, though it is not one of the adventure's tables. */
function QuietList({ node, items }: { node: ElementNode; items: (rolled: number | null) => ComponentChildren }) {
  const { game } = useApp(diceRules);
  const entry = useContext(EntryContext);
  const [rolled, setRolled] = useState<number | null>(null);
  const sides = node.children.length;
  function roll(): void {
    const label = `${entry ? `${entryTitle(entry)}: ` : ''}list, d${sides}`;
    const result = game.act({ type: 'rollDice', notation: `1d${sides}`, label })?.lastRoll;
    setRolled(result ? result.total - 1 : null);
  }
  return (
    <div class="quiet-list">
      <Button quiet aria-label={`roll d${sides} on this list`} title="Pick one at random" onClick={roll}>
        roll
      </Button>
      {h('ol', node.attributes ?? {}, items(rolled))}
    </div>
  );
}

const opens = (node: Exclude<ProseNode, string>, table: string) =>
  node.type === 'table' ? node.table === table : node.type === 'element' && node.opensTables?.includes(table);

const entryWith = ({ game }: App, table: string) =>
  game.adventure.entries.find(({ prose }) => nodesIn(prose).some((node) => opens(node, table)));

/** Opens the entry that holds a table, and brings the table into view. */
export function showTable(app: App, table: string): void {
  const entry = entryWith(app, table);
  if (entry) readingOf(app).open(entry.id);
  requestAnimationFrame(() => {
    const roller = document.querySelector(`[data-table="${CSS.escape(table)}"]`);
    roller?.scrollIntoView({ block: 'start' });
    roller?.querySelector('button')?.focus();
  });
}

export function TableLink({ table, children }: { table: string; children: ComponentChildren }) {
  const app = useApp(tableRules);
  const entry = entryWith(app, table);
  if (!entry) return children;
  const follow = (event: Event) => {
    event.preventDefault();
    showTable(app, table);
  };
  return (
    <a href={entryAddress(entry.id)} onClick={follow}>
      {children}
    </a>
  );
}

/** Rolls a table that is printed elsewhere, and shows the result here. */
function RollLink({ table, children }: { table: string; children: ComponentChildren }) {
  const { game } = useApp(tableRules);
  const [isRolled, setRolled] = useState(false);
  function roll(): void {
    game.act({ type: 'rollTable', table });
    setRolled(true);
  }
  return (
    <>
      <Button onClick={roll}>roll {children}</Button>
      {isRolled && <TableResult table={table} />}
    </>
  );
}

const isItem = (node: ProseNode): node is ElementNode =>
  typeof node === 'object' &&
  node.type === 'element' &&
  node.tag === 'li' &&
  !node.cell &&
  !node.tick &&
  plainText([node]) !== '';

/** Draws an element that has a part in rolling. Null for any other. */
export function drawRollable(node: ElementNode, draw: (node: ProseNode) => ComponentChild): ComponentChild {
  const { opensTables, leadsToTable, rollsTable, cell, ...plain } = node;
  if (opensTables)
    return (
      <>
        {opensTables.map((table) => (
          <TableRoller key={table} table={table} />
        ))}
        {draw({ ...plain, cell })}
      </>
    );
  if (rollsTable) return <RollLink table={rollsTable}>{draw(plain)}</RollLink>;
  if (leadsToTable) return <TableLink table={leadsToTable}>{draw(plain)}</TableLink>;
  if (cell)
    return (
      <Cell node={node} cell={cell}>
        {node.children.map(draw)}
      </Cell>
    );
  const { children } = node;
  if (node.tag !== 'ol' || children.length < 2 || !children.every(isItem)) return null;
  const items = (rolled: number | null) =>
    children.map((item, i) => (
      <li key={i} class="table-cell" aria-current={i === rolled || undefined}>
        {item.children.map(draw)}
      </li>
    ));
  return <QuietList node={node} items={items} />;
}
