import type { ComponentProps } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { download } from '../../platform/download';
import { Alert } from '../../ui/alert';
import { Button } from '../../ui/button';
import { useApp } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { storageOf, type StorageNews } from './browser-storage';
import { SaveSession } from './buttons';
import type { DamagedRecord } from './campaign';
import { RestoreDialog } from './restore-dialog';
import { StorageDialog } from './storage-dialog';
import { isNearlyFull, measureStorage, sizeInWords } from './storage-use';

const NEWS: Record<StorageNews, string> = {
  newer:
    'A game of this adventure was saved by a newer Castellan, and has been left as it is. Open the newer page to go on with it. This page keeps a separate game.',
  'older-page': 'An older copy of this page has been played on too. Its game is kept among the restore points.',
  overtaken: 'Some play could not be saved over the stored game. It is kept among the restore points.',
};

const TROUBLES = {
  blocked:
    'The browser is blocking storage for this page. You can play on, but keep the game in a file before you close it, or allow site data and reload.',
  full: 'The browser’s storage is full.',
};

/** The storage goes on knowing of it, so only this remembers that it was dismissed. */
function Dismissible(props: ComponentProps<typeof Alert>) {
  const [isDismissed, setDismissed] = useState(false);
  return !isDismissed && <Alert {...props} dismiss={() => setDismissed(true)} />;
}

function DamagedAlert({ text, isSalvaged }: DamagedRecord) {
  const keepCopy = <Button onClick={() => download('castellan-set-aside.json', new Blob([text]))}>keep a copy</Button>;
  return (
    <Dismissible buttons={keepCopy}>
      A damaged save was found. It has been set aside, not overwritten, and the game goes on{' '}
      {isSalvaged ? 'with all that could be read of it' : 'without it'}.
    </Dismissible>
  );
}

function LargestUses() {
  const [words, setWords] = useState('');
  useEffect(() => {
    void measureStorage().then(({ uses, rest }) => {
      const named = uses.map(({ adventure, kind, size }) => ({ name: `the ${kind} of “${adventure}”`, size }));
      const largest = [...named, { name: 'other pages’ data', size: rest }]
        .filter(({ size }) => size > 0)
        .sort((a, b) => b.size - a.size)
        .slice(0, 2)
        .map(({ name, size }) => `${name} (${sizeInWords(size)})`);
      if (largest.length > 0) setWords(` The most room goes to ${largest.join(' and ')}.`);
    });
  }, []);
  return <>{words}</>;
}

function RoomAlert() {
  const app = useApp();
  const trouble = useWatched(storageOf(app.game).store.trouble);
  const [isShort, setShort] = useState(false);
  useEffect(() => void isNearlyFull().then(setShort), []);
  if (!trouble && !isShort) return null;
  const isBlocked = trouble === 'blocked';
  const remedies = (
    <>
      <SaveSession />
      {!isBlocked && <Button onClick={() => (app.dialog.value = StorageDialog)}>free some room</Button>}
    </>
  );
  return (
    <Alert key={trouble} buttons={remedies} dismiss={trouble ? undefined : () => setShort(false)}>
      <strong>{trouble ? 'This game is not being saved.' : 'The browser’s storage is nearly full.'}</strong>{' '}
      {trouble ? TROUBLES[trouble] : 'The game is still being saved.'}
      {!isBlocked && <LargestUses />}
    </Alert>
  );
}

export function StorageAlerts() {
  const { game, dialog } = useApp();
  const storage = storageOf(game);
  const show = <Button onClick={() => (dialog.value = RestoreDialog)}>restore points</Button>;
  return (
    <>
      <RoomAlert />
      {useWatched(storage.news).map((news) => (
        <Dismissible key={news} buttons={news !== 'newer' && show}>
          {NEWS[news]}
        </Dismissible>
      ))}
      {useWatched(storage.damaged).map((record) => (
        <DamagedAlert key={record.text} {...record} />
      ))}
    </>
  );
}
