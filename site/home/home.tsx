import './home.css';
import { useEffect } from 'preact/hooks';
import { workerAddress } from '../builder/run';
import { useBuild } from '../builder/use-build';
import { Refused } from '../pdf/refused';
import { DropTarget } from '../pick/drop-target';
import { Picker } from '../pick/picker';
import { Building, NothingToBuild, SetbackNotice } from '../result/notices';
import { Result } from '../result/result';
import { Masthead } from './masthead';
import { Pictures } from './pictures';
import { Steps } from './steps';

function Outcome({ build, start, rebuild, stop }: ReturnType<typeof useBuild>) {
  if (!build) return <Pictures />;
  const { source, outcome } = build;
  switch (outcome.kind) {
    case 'progress':
      return <Building name={source.name} progress={outcome} onStop={stop} />;
    case 'setback':
      return <SetbackNotice setback={outcome.setback} />;
    case 'unreadable':
      if (outcome.problems[0]?.code.startsWith('import-'))
        return <Refused name={source.name} problem={outcome.problems[0]} onPassword={(word) => start(source, word)} />;
      return <NothingToBuild name={source.name} problems={outcome.problems} />;
    case 'built':
      return <Result built={outcome} isStale={build.isStale ?? false} rebuild={rebuild} />;
  }
}

/** Loads the compiler while the GM is still choosing. If that fails, the build tries again and says so. */
const warmUp = () => void workerAddress().catch(() => undefined);

export function Home() {
  const { build, start, rebuild, stop } = useBuild();
  // On a phone the result comes in above the picker.
  useEffect(() => {
    if (build) scrollTo(0, 0);
  }, [build?.source]);
  return (
    <>
      <Masthead />
      <main>
        <div class={build ? 'hero picked' : 'hero'}>
          <div class="pitch" onPointerEnter={warmUp} onFocusIn={warmUp}>
            <h1>
              Folder in. <em>Game night out.</em>
            </h1>
            {build ? (
              <p>Changed something? Pick it again. A rebuilt page keeps your game where it was.</p>
            ) : (
              <p>
                Castellan turns a tabletop adventure written in Markdown into <b>one offline page</b> to run it from:
                map and fog, dice, monsters, turns, and a second screen for your players.
              </p>
            )}
            {build?.source.live && (
              <button class="button small rebuild" onClick={() => start(build.source)}>
                Read {build.source.name} again
              </button>
            )}
            <Picker onPick={start} again={build?.outcome.kind === 'built'} />
          </div>
          <Outcome build={build} start={start} rebuild={rebuild} stop={stop} />
        </div>
        {!build && <Steps />}
      </main>
      <DropTarget onPick={start} />
    </>
  );
}
