import { useState } from 'preact/hooks';
import type { Procedure, Step } from '../../contract/adventure';
import { byId } from '../../contract/lookup';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { useApp, useGame } from '../../ui/use-game';
import { Dice } from '../dice/dice';
import { tableRules } from '../tables/rules';
import { TableResult } from '../tables/table-result';
import { turnRules } from './rules';
import './procedure.css';

/** `totals` are those of its dice, once the step has been reached. */
function StepWords({ step, totals }: { step: Step; totals?: number[] | undefined }) {
  const { act } = useApp(tableRules).game;
  const [clicked, setClicked] = useState<string[]>([]);
  const unshown = [...(totals ?? [])];
  const tables = new Set(clicked);
  const words = step.pieces.map((piece) => {
    if (typeof piece === 'string') return piece;
    const isRolled = piece.isRolled && !!totals;
    if (piece.type === 'dice')
      return (
        <>
          <Dice notation={piece.notation} text={piece.text} />
          {isRolled && unshown.length > 0 && <strong class="step-total figures"> → {unshown.shift()}</strong>}
        </>
      );
    if (isRolled) tables.add(piece.table);
    const roll = () => {
      act({ type: 'rollTable', table: piece.table });
      setClicked([...clicked, piece.table]);
    };
    return (
      <button class="dice" aria-label={`roll on ${piece.text}`} onClick={roll}>
        {piece.text}
      </button>
    );
  });
  return (
    <>
      {words}
      {[...tables].map((table) => (
        <TableResult key={table} table={table} />
      ))}
    </>
  );
}

/** The step that the GM has come to, in this turn or this round. */
export function Steps({ each, round }: { each: Procedure['each']; round?: number }) {
  const { adventure, session, act } = useGame(turnRules);
  const pass = byId(session.passes, each);
  const procedure = pass && byId(adventure.procedures, pass.procedure);
  if (!pass || !procedure) return null;
  const { at, due, rolled } = pass;
  const step = procedure.steps[due[at] ?? -1];
  const isDone = at >= due.length;
  return (
    <div class="steps" role="group" aria-label={procedure.name} data-done={isDone}>
      <span class="figures hint" title={procedure.name}>
        {isDone ? '✓' : `${at + 1}/${due.length}`}
      </span>
      <div aria-live="polite">
        {step ? (
          <StepWords key={`${session.turn} ${round} ${at}`} step={step} totals={rolled[at]} />
        ) : (
          `${procedure.name}: done`
        )}
      </div>
      <Button quiet aria-label="previous step" aria-disabled={at === 0} onClick={() => act({ type: 'stepBack', each })}>
        ‹
      </Button>
      <Button
        aria-label="next step"
        aria-disabled={isDone}
        title="Next step (.)"
        onClick={() => act({ type: 'nextStep', each })}
      >
        {at >= due.length - 1 ? '✓' : '›'}
      </Button>
    </div>
  );
}

/** A procedure where it stands in the text. */
export function ProcedureCard({ procedure: id }: { procedure: string }) {
  const procedure = byId(useApp().game.adventure.procedures, id);
  if (!procedure) return null;
  return (
    <Card
      class="procedure-card"
      title={procedure.name}
      aside={
        <span class="hint">
          each {procedure.each}
          {procedure.isLocal && ' here'}
        </span>
      }
    >
      <ol>
        {procedure.steps.map((step, i) => (
          <li key={i}>
            {step.every > 1 && (
              <em>
                Every {step.every} {procedure.each}s:{' '}
              </em>
            )}
            <StepWords step={step} />
          </li>
        ))}
      </ol>
    </Card>
  );
}
