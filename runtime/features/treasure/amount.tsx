import type { ComponentChild } from 'preact';
import { plainText, type Amount, type ElementNode } from '../../contract/prose';
import { useApp, useFields } from '../../ui/use-game';
import { takenAs, treasureRules, written } from './rules';
import './treasure.css';

function AmountButton({ amount, text }: { amount: Amount; text: string }) {
  const { act } = useApp(treasureRules).game;
  const taken = takenAs(useFields(treasureRules, 'treasure'), amount);
  return (
    <button
      class="amount"
      aria-label={`take ${text}`}
      aria-pressed={!!taken}
      title={taken ? 'Taken. Press to put it back.' : 'Add to the party’s treasure'}
      data-taken={taken && (taken.count === amount.count ? '' : written(taken.count, taken.name))}
      onClick={() => act({ type: 'takeAmount', amount })}
    >
      {text}
    </button>
  );
}

export const drawAmount = ({ amount, children }: ElementNode): ComponentChild =>
  amount && <AmountButton amount={amount} text={plainText(children)} />;
