import { useState } from 'preact/hooks';
import { forgetBestiary, keepBestiary } from '../../build/kept-bestiary';

function asFolderInput(input: HTMLInputElement | null): void {
  if (input) input.webkitdirectory = true;
}

export function KeptFiles({ name, onChange }: { name: string | null; onChange: () => void }) {
  const [hasFailed, setFailed] = useState(false);
  function follow(change: Promise<void>): void {
    setFailed(false);
    void change.catch(() => setFailed(true)).then(onChange);
  }
  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const files = [...(input.files ?? [])];
    if (files.length > 0) follow(keepBestiary(files));
    // Otherwise picking the same files after a fix would not count as a change.
    input.value = '';
  }
  return (
    <>
      <p>
        Bring Markdown notes, or the JSON files of Open5e, 5e-database or Basic Fantasy. This browser keeps them for
        every adventure, and a page gets only the monsters that it names.
      </p>
      <p class="bestiary-row">
        <label class="chip control">
          Bestiary files
          <input type="file" multiple onChange={pick} />
        </label>
        <label class="chip control">
          Bestiary folder
          <input type="file" ref={asFolderInput} onChange={pick} />
        </label>
        {name !== null && (
          <button class="chip" onClick={() => follow(forgetBestiary())}>
            Forget {name}
          </button>
        )}
      </p>
      {hasFailed && (
        <p role="alert">This browser’s storage is blocked or full, so that lasts only until this tab closes.</p>
      )}
    </>
  );
}
