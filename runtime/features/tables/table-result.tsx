import { h, type ComponentChild } from 'preact';
import { byId } from '../../contract/lookup';
import type { Part } from '../../dice/inflect';
import { resultText } from '../../dice/perhaps';
import { withSingulars } from '../../dice/singular';
import { Slot } from '../../ui/slot';
import { useGame } from '../../ui/use-game';
import { EntryLink } from '../areas/entry-link';
import { Dice } from '../dice/dice';
import { MonsterLink } from '../monsters/mention';
import { tableRules } from './rules';
import './table-result.css';

function drawParts(parts: Part[], above: number[], reroll: (path: number[]) => void): ComponentChild[] {
  return parts.map((part, index) => {
    if (typeof part === 'string') return part;
    if (part.type === 'agreeing') return part.text;
    if (part.type === 'clickable') return <Dice notation={part.notation} text={part.text} />;
    if (part.type === 'monster')
      return (
        <MonsterLink monster={part.monster}>
          <strong>{part.text}</strong>
        </MonsterLink>
      );
    if (part.type === 'link') return <EntryLink entry={part.entry}>{part.text}</EntryLink>;
    const path = [...above, index];
    const inside = drawParts(part.parts, path, reroll);
    if (part.type !== 'rolled') return h(part.type, null, ...inside);
    // A part that is the whole of its parent needs no control of its own.
    if (parts.length === 1 && part.from.type === 'reference') return inside;
    return (
      <span class="result-part">
        {inside}
        <button
          class="result-reroll"
          aria-label={`reroll ${resultText(part.parts)}`}
          title="Reroll this part"
          onClick={() => reroll(path)}
        >
          <svg viewBox="0 0 12 12" aria-hidden="true">
            <path d="M10 6.5a4 4 0 1 1-1.4-3.5M9.5.5v3h-3" />
          </svg>
        </button>
      </span>
    );
  });
}

/** A table's latest result. Each part that was rolled can be rolled again. */
export function TableResult({ table }: { table: string }) {
  const { adventure, session, act } = useGame(tableRules);
  const result = byId(session.results, table);
  if (!result) return null;
  return (
    <div class="result">
      {result.hits && (
        <strong class="result-total figures">{result.hits.map(({ total }) => total).join(', ')} →</strong>
      )}
      {drawParts(withSingulars(result.parts, adventure.lang), [], (path) => act({ type: 'rerollPart', table, path }))}
      <Slot name="resultButtons" table={table} />
    </div>
  );
}
