import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Entry } from '../../contract/adventure';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Dialog } from '../../ui/dialog';
import { useApp, useGame } from '../../ui/use-game';
import { EntryButton } from '../areas/entry-links';
import { readingOf } from '../areas/reading';
import { dayOf } from '../log/evenings';
import { exportRules } from './rules';
import { accounts, isReturning, whereThingsStand } from './where-things-stand';
import './standing.css';

const TITLE = 'Where things stand';

function Standing({ leave }: { leave: () => void }) {
  const { adventure, session } = useGame(exportRules);
  const { room, fight, lights, wounded, clocks } = whereThingsStand(adventure, session, Date.now());
  const last = session.log.at(-1);
  const place = (entry: Entry) => <EntryButton entry={entry} leave={leave} />;
  const row = (label: string, value: ComponentChildren) => value && [<dt>{label}</dt>, <dd>{value}</dd>];
  const wounds = wounded.map(({ entry, creatures }) => (
    <div key={entry.id}>
      {creatures.join(', ')} in {place(entry)}
    </div>
  ));
  return (
    <dl class="standing">
      {row('Left off', `Turn ${session.turn}${last ? `, ${dayOf(last.at)}` : ''}`)}
      {row('Last room', room ? place(room) : 'None yet')}
      {row('Fight', fight)}
      {row('Burning', lights.join(', ') || 'Nothing')}
      {row('Wounded', wounds.length > 0 && wounds)}
      {row('Clocks', clocks.join(', '))}
      {accounts(session).map(([label, text]) => row(label, text))}
    </dl>
  );
}

export function StandingDialog({ close }: { close: () => void }) {
  return (
    <Dialog title={TITLE} onClose={close} closer="close">
      <Standing leave={close} />
    </Dialog>
  );
}

/** Stands above the text when the GM comes back, until they turn to another page. */
export function Welcome() {
  const app = useApp(exportRules);
  const { entry } = readingOf(app);
  const [isOpen, setOpen] = useState(() => isReturning(app.game.session.value, Date.now()));
  const close = () => setOpen(false);
  useEffect(() => entry.watch(close), [entry]);
  if (!isOpen) return null;
  const button = (
    <Button
      onClick={({ currentTarget }) => {
        currentTarget.closest<HTMLElement>('.reader')?.focus();
        close();
      }}
    >
      play on
    </Button>
  );
  return (
    <Card title={TITLE} aside={button} class="welcome" aria-label={TITLE}>
      <Standing leave={close} />
    </Card>
  );
}
