import './result.css';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { saveChoices } from '../../build/choice-store';
import type { Built } from '../../build/messages';
import type { Source } from '../../build/source';
import { useObjectUrl } from '../../common/use-object-url';
import { Corrections, ReadAgain } from '../pointing/corrections';
import { Doubts } from '../../pdf/doubts';
import { EditedDrafts } from './edited-drafts';
import { play } from '../../play/play';
import { Bestiary } from '../bestiary/bestiary';
import { makeChooser } from '../choices/chooser';
import { HowItWasRead } from '../choices/how-it-was-read';
import { AreTheseYourChoices, WhereAreTheAreas, WhichAdventure } from '../choices/questions';
import { Maps } from '../maps/maps';
import { Found } from './found';
import { ImportedFolder } from './imported-folder';
import { Problems } from './problems';
import { ShrinkOffer } from './shrink-offer';

interface Props {
  built: Built;
  /** A choice is being built in, so this page is not the one to take away. */
  isStale: boolean;
  rebuild: () => void;
  source: Source;
  onEdit: (built: Built) => void;
  onPick: (source: Source) => void;
}

function PlayNow({ built, isStale }: Pick<Props, 'built' | 'isStale'>) {
  const [state, setState] = useState<'ready' | 'storing' | 'refused'>('ready');
  const isBusy = isStale || state === 'storing';
  const start = () => {
    setState('storing');
    play(built).then(
      () => setState('ready'),
      () => setState('refused'),
    );
  };
  return (
    <>
      <button class="button" aria-busy={isBusy} aria-disabled={isStale} onClick={isBusy ? undefined : start}>
        Play now
      </button>
      {state === 'refused' && (
        <p class="result-refused" role="alert">
          This browser’s storage is blocked or full, so the game can’t start from here. Download the page and open that
          file instead.
        </p>
      )}
    </>
  );
}

export function Result({ built: whole, isStale, rebuild, source, onEdit, onPick }: Props) {
  const [smaller, setSmaller] = useState<Blob>();
  const built = useMemo(() => (smaller ? { ...whole, page: smaller } : whole), [whole, smaller]);
  const address = useObjectUrl(built.page);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    // The control that asked for this build may have gone with its question.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [address]);
  useLayoutEffect(() => saveChoices(whole.reading.match, whole.title), [whole]);
  const chooser = makeChooser(built, rebuild);
  const { conversion } = built;
  const book = conversion?.book ?? source.book;
  return (
    <section class="sheet result" aria-label="Your page">
      <h2 ref={heading} tabIndex={-1}>
        {built.title}
      </h2>
      {built.subtitle && <p class="result-subtitle">{built.subtitle}</p>}
      {conversion?.book && <EditedDrafts book={conversion.book} />}
      <WhichAdventure reading={built.reading} chooser={chooser} />
      <AreTheseYourChoices chooser={chooser} />
      <Found built={built} />
      <div class="result-actions">
        <a
          class="button loud"
          href={address}
          download={built.fileName}
          aria-busy={isStale}
          aria-disabled={isStale}
          onClick={(event) => isStale && event.preventDefault()}
        >
          Download
        </a>
        <PlayNow built={built} isStale={isStale} />
        <button class="button" onClick={() => onEdit(whole)}>
          Edit
        </button>
        <p>
          <code>{built.fileName}</code> is the whole game, and needs no network. It carries your text as you wrote it,
          comments too, so it is not for the players.
        </p>
      </div>
      <Corrections built={built} isStale={isStale} rebuild={rebuild} />
      {source.book && <ReadAgain book={source.book} onPick={onPick} />}
      <ShrinkOffer built={whole} source={source} smaller={smaller} onSmaller={setSmaller} />
      {conversion && <ImportedFolder folder={conversion.zip} pageName={built.fileName} />}
      <WhereAreTheAreas reading={built.reading} chooser={chooser} />
      <Maps built={built} chooser={chooser} />
      <Bestiary reading={built.reading} chooser={chooser} rebuild={rebuild} />
      <HowItWasRead built={built} chooser={chooser} />
      {book && <Doubts book={book} password={conversion?.password} />}
      <Problems problems={built.problems} hasDoubts={Boolean(book?.doubts?.length)} />
    </section>
  );
}
