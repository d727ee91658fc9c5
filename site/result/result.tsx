import './result.css';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Built } from '../builder/messages';
import { HowItWasRead } from '../overrule/how-it-was-read';
import { overruling } from '../overrule/overruling';
import { WhereAreTheAreas, WhichAdventure } from '../overrule/questions';
import { Doubts } from '../pdf/doubts';
import { play } from '../play/play';
import { Found } from './found';
import { ImportedFolder } from './imported-folder';
import { Problems } from './problems';

interface Props {
  built: Built;
  /** A choice is being built in, so this page is not the one to take away. */
  isStale: boolean;
  rebuild: (title?: string) => void;
}

function PlayNow({ built, isStale }: Omit<Props, 'rebuild'>) {
  const [state, setState] = useState<'ready' | 'storing' | 'refused'>('ready');
  const isBusy = isStale || state === 'storing';
  const start = () => {
    setState('storing');
    play(built.id, built.page).then(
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

export function Result({ built, isStale, rebuild }: Props) {
  const address = useMemo(() => URL.createObjectURL(built.page), [built]);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    // The control that asked for this build may have gone with its question.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
    return () => URL.revokeObjectURL(address);
  }, [address]);
  const gm = overruling(built, rebuild);
  return (
    <section class="sheet result" aria-label="Your page">
      <h2 ref={heading} tabIndex={-1}>
        {built.title}
      </h2>
      {built.subtitle && <p class="result-subtitle">{built.subtitle}</p>}
      <WhichAdventure reading={built.reading} gm={gm} />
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
        <p>
          <code>{built.fileName}</code> is the whole game, and needs no network.
        </p>
      </div>
      {built.folder && <ImportedFolder folder={built.folder} pageName={built.fileName} />}
      <WhereAreTheAreas reading={built.reading} gm={gm} />
      <HowItWasRead built={built} gm={gm} />
      {built.conversion?.book && <Doubts book={built.conversion.book} password={built.conversion.password} />}
      <Problems problems={built.problems} />
    </section>
  );
}
