import './home.css';
import { useEffect, useMemo } from 'preact/hooks';
import { compileClient } from '../build/compile-client';
import type { Built } from '../build/messages';
import { useBuild } from '../build/use-build';
import { ErrorNotice } from '../common/error-notice';
import { Masthead } from '../common/masthead';
import { openDraftOfBuild, sourceOfDraft } from '../drafts/source';
import { UnsavedNotice } from '../drafts/unsaved-notice';
import { useOpenDraft } from '../drafts/use-open-draft';
import { UpdateOffer } from '../offline/update-offer';
import { ImportRefused } from '../pdf/refused';
import { EditorScreen } from './editor-screen';
import { DropTarget } from './pick/drop-target';
import { Picker } from './pick/picker';
import { Pictures } from './pictures';
import { Recent } from './recent';
import { Building, NothingToBuild } from './result/notices';
import { Result } from './result/result';
import { Steps } from './steps';

function Outcome({
  build,
  start,
  rebuild,
  stop,
  skipKeys,
  onEdit,
}: ReturnType<typeof useBuild> & { onEdit: (built: Built) => void }) {
  if (!build) return <Pictures />;
  const { source, outcome } = build;
  switch (outcome.kind) {
    case 'progress':
      return <Building name={source.name} progress={outcome} onStop={stop} onSkip={skipKeys} />;
    case 'failure':
      return <ErrorNotice error={outcome.failure} />;
    case 'unreadable':
      if (outcome.problems[0]?.code.startsWith('import-'))
        return (
          <ImportRefused
            name={source.name}
            problem={outcome.problems[0]}
            skipped={outcome.problems.slice(1)}
            onPassword={(word) => start(source, word)}
          />
        );
      return <NothingToBuild name={source.name} problems={outcome.problems} />;
    case 'built':
      return (
        <Result
          built={outcome}
          isStale={build.isStale ?? false}
          rebuild={rebuild}
          source={source}
          onEdit={onEdit}
          onPick={start}
        />
      );
  }
}

export function Home() {
  const { build, start, rebuild, stop, skipKeys } = useBuild();
  // An effect runs after the first paint, which the compiler must not hold up.
  useEffect(() => void compileClient.warmUp(), []);
  // On a phone the result comes in above the picker.
  useEffect(() => {
    if (build) scrollTo(0, 0);
  }, [build?.source]);
  const drafts = useOpenDraft();
  const { opened, isEditing } = drafts;
  const draftSource = useMemo(() => opened && sourceOfDraft(opened.draft), [opened]);
  const isBuildOfDraft = build !== null && build.source === draftSource;
  // Leaving the editor shows the draft's page, and so does a change that comes in from another tab or the disk.
  useEffect(() => {
    if (!isEditing && draftSource) start(draftSource);
  }, [isEditing]);
  useEffect(
    () => opened?.draft.subscribe(({ kind }) => kind === 'outside' && isBuildOfDraft && !isEditing && rebuild()),
    [opened, build, isEditing],
  );
  useEffect(drafts.dismissError, [isBuildOfDraft ? null : build?.source]);

  function edit(built: Built): void {
    if (isBuildOfDraft) drafts.resumeEditing();
    else if (build) void drafts.open((part) => openDraftOfBuild(part, built, build.source));
  }

  async function closeBeforeRemoving(id: string): Promise<void> {
    if (opened?.draft.id !== id) return;
    if (isBuildOfDraft) stop();
    await drafts.close();
  }

  if (isEditing) return opened && !drafts.isSwitching && <EditorScreen opened={opened} onDone={drafts.stopEditing} />;
  return (
    <>
      <Masthead hasResult={build !== null} />
      <UpdateOffer />
      <main>
        <div class={build ? 'hero picked' : 'hero'}>
          <div class="pitch">
            <h1>
              Folder in. <em>Game night out.</em>
            </h1>
            {build ? (
              <p>Changed your files? Pick them again. A rebuilt page keeps your game where it was.</p>
            ) : (
              <p>
                Castellan turns a tabletop adventure, in Markdown or PDF, into <b>one offline page</b> to run it from:
                map and fog, dice, monsters, turns, and a second screen for your players.
              </p>
            )}
            {build?.source.live && (
              <button class="button small rebuild" onClick={() => start(build.source)}>
                Read {build.source.name} again
              </button>
            )}
            {opened && <UnsavedNotice draft={opened.draft} onOpen={drafts.resumeEditing} />}
            <Picker
              onPick={start}
              onNew={() => void drafts.open((part) => part.openNewDraft())}
              hasResult={build?.outcome.kind === 'built'}
            />
            <Recent onRemove={closeBeforeRemoving} />
          </div>
          {drafts.error ? (
            <ErrorNotice error={drafts.error} />
          ) : (
            <Outcome build={build} start={start} rebuild={rebuild} stop={stop} skipKeys={skipKeys} onEdit={edit} />
          )}
        </div>
        {!build && <Steps />}
      </main>
      <DropTarget onPick={start} />
    </>
  );
}
