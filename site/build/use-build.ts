import { useCallback, useRef, useState } from 'preact/hooks';
import { toUserError, type UserError } from '../common/errors';
import { recall } from './choice-store';
import { compileClient } from './compile-client';
import type { BuildRequest, Built, Progress, Unreadable } from './messages';
import type { Source } from './source';

export type Outcome = Built | Unreadable | ({ kind: 'progress' } & Progress) | { kind: 'failure'; failure: UserError };

interface Build {
  source: Source;
  outcome: Outcome;
  /** The outcome is from before the GM's latest choice. */
  isStale?: boolean;
}

/** The latest build. Starting another stops the one before. */
export function useBuild() {
  const [build, setBuild] = useState<Build | null>(null);
  const running = useRef<AbortController | null>(null);

  const run = useCallback((source: Source, onProgress: (progress: Progress) => void, known: Partial<BuildRequest>) => {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    const show = (outcome: Outcome) => {
      if (!signal.aborted) setBuild({ source, outcome });
    };
    source
      .list()
      .then((files) =>
        compileClient.run('build', { files, remembered: recall(source.origin), ...known }, { onProgress, signal }),
      )
      .then(show, (error: unknown) => show({ kind: 'failure', failure: toUserError(error) }));
  }, []);

  const start = useCallback(
    (source: Source, password?: string) => {
      const onProgress = (progress: Progress) => setBuild({ source, outcome: { ...progress, kind: 'progress' } });
      compileClient.skipsKeys = false;
      onProgress({ step: 'Opening the files' });
      run(source, onProgress, { password });
    },
    [run],
  );

  /** After a choice. The result stays up meanwhile, so that the GM keeps their place in it. */
  const rebuild = () => {
    if (!build) return;
    setBuild({ ...build, isStale: true });
    const conversion = build.outcome.kind === 'built' ? build.outcome.conversion : undefined;
    run(build.source, () => undefined, { conversion });
  };

  const stop = () => {
    running.current?.abort();
    setBuild(null);
  };
  return { build, start, rebuild, stop, skipKeys: () => void (compileClient.skipsKeys = true) };
}
