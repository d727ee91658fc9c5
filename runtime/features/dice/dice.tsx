import { createContext } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import type { Notation } from '../../contract/dice';
import { entryTitle } from '../../contract/lookup';
import type { Roll } from '../../dice/dice';
import { Bubble } from '../../ui/bubble';
import { useApp } from '../../ui/use-game';
import { EntryContext } from '../areas/entry-context';
import { diceRules } from './rules';
import { ShowRoll } from './show-roll';
import './dice.css';

const SHOWN_MS = 5000;

/** The creature whose stat block the dice are in. */
export const Roller = createContext('');

/** Rolls when clicked, and shows the total where the eye already is. */
export function Dice({ notation, text, purpose }: { notation: Notation; text: string; purpose?: string }) {
  const { game } = useApp(diceRules);
  const entry = useContext(EntryContext);
  const source = useContext(Roller) || (entry && entryTitle(entry));
  const button = useRef<HTMLButtonElement>(null);
  const [shown, setShown] = useState<{ roll: Roll; serial: number } | null>(null);

  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => setShown(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  function roll(event: Event): void {
    // Dice may stand inside a link or a monster's name.
    event.preventDefault();
    event.stopPropagation();
    const rolled = game.act({
      type: 'rollDice',
      notation,
      label: [source && `${source}:`, purpose, text].filter(Boolean).join(' '),
    });
    if (rolled?.lastRoll) setShown({ roll: rolled.lastRoll, serial: rolled.log.length });
  }

  return (
    <>
      <button ref={button} class="dice" onClick={roll} onBlur={() => setShown(null)}>
        {text}
      </button>
      {shown && (
        <Bubble key={shown.serial} anchor={button} class="dice-result">
          <strong class="heading">{shown.roll.total}</strong>
          {shown.roll.working && <span class="figures">{shown.roll.working}</span>}
          <ShowRoll />
        </Bubble>
      )}
    </>
  );
}
