import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { memo } from '../../ui/memo';
import { useApp, useFields } from '../../ui/use-game';
import { logRules, type LogEntry } from './rules';
import './log.css';

/** Older entries are drawn only when asked for, so a long log never slows an act. */
const PAGE = 100;

const Line = memo(({ entry: { kind, text, turn } }: { entry: LogEntry }) => (
  <p data-kind={kind}>
    <span class="figures" title={`Turn ${turn}`}>
      T{turn}
    </span>{' '}
    <span>{text}</span>
  </p>
));

/** `children` stand after the note's field. */
export function Log({ children }: { children?: ComponentChildren }) {
  const app = useApp(logRules);
  const session = useFields(logRules, 'log');
  const [note, setNote] = useState('');
  const [length, setLength] = useState(PAGE);
  const from = Math.max(0, session.log.length - length);

  function add(): void {
    app.game.act({ type: 'note', text: note });
    setNote('');
  }
  return (
    <section class="panel log">
      <Form class="panel-title" submit={add}>
        <h2 class="heading">Log</h2>
        <input
          aria-label="Note"
          placeholder="Add a note…"

          value={note}
          onInput={(event) => setNote(event.currentTarget.value)}
        />
        {note && <Button>add</Button>}
        {children}
      </Form>
      <div class="log-entries" role="log" aria-label="Log" tabIndex={0}>
        {session.log
          .slice(from)
          .map((entry, i) => <Line key={from + i} entry={entry} />)
          .reverse()}
        {from > 0 && (
          <Button quiet onClick={() => setLength(length + 5 * PAGE)}>
            earlier entries
          </Button>
        )}
      </div>
    </section>
  );
}
