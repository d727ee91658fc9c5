import { useCallback, useRef, useState } from 'preact/hooks';
import type { Source } from '../pick/source';
import { asSetback, type Setback } from '../setback';
import type { Built, Progress, Unreadable } from './messages';
import { runBuild } from './run';

export type Outcome = Built | Unreadable | ({ kind: 'progress' } & Progress) | { kind: 'setback'; setback: Setback };

/** The latest build. Starting another stops the one before. */
export function useBuild() {
  const [build, setBuild] = useState<{ source: Source; outcome: Outcome } | null>(null);
  const running = useRef<AbortController | null>(null);

  const start = useCallback((source: Source) => {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    const show = (outcome: Outcome) => {
      if (!signal.aborted) setBuild({ source, outcome });
    };
    const onProgress = (progress: Progress) => show({ ...progress, kind: 'progress' });
    onProgress({ step: 'Opening the files' });
    source
      .list()
      .then((files) => runBuild({ files }, onProgress, signal))
      .then(show, (error: unknown) => show({ kind: 'setback', setback: asSetback(error) }));
  }, []);

  const stop = () => {
    running.current?.abort();
    setBuild(null);
  };
  return { build, start, stop };
}
