import './result.css';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Built } from '../builder/messages';
import { play } from '../play/play';
import { Found } from './found';
import { Problems } from './problems';

function PlayNow({ built }: { built: Built }) {
  const [state, setState] = useState<'ready' | 'storing' | 'refused'>('ready');
  const start = () => {
    setState('storing');
    play(built.id, built.page).then(
      () => setState('ready'),
      () => setState('refused'),
    );
  };
  return (
    <>
      <button class="button" aria-busy={state === 'storing'} onClick={state === 'storing' ? undefined : start}>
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

export function Result({ built }: { built: Built }) {
  const address = useMemo(() => URL.createObjectURL(built.page), [built]);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    return () => URL.revokeObjectURL(address);
  }, [address]);
  return (
    <section class="sheet result" aria-label="Your page">
      <h2 ref={heading} tabIndex={-1}>
        {built.title}
      </h2>
      {built.subtitle && <p class="result-subtitle">{built.subtitle}</p>}
      <Found built={built} />
      <div class="result-actions">
        <a class="button loud" href={address} download={built.fileName}>
          Download
        </a>
        <PlayNow built={built} />
        <p>
          <code>{built.fileName}</code> is the whole game, and needs no network.
        </p>
      </div>
      <Problems problems={built.problems} />
    </section>
  );
}
