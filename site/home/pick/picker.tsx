import './picker.css';
import { useState } from 'preact/hooks';
import { sourceOfFiles, example, type Source } from '../../build/source';

interface Props {
  onPick: (source: Source) => void;
  onNew: () => void;
  /** The result's Download is then the main button, so this one is quieter. */
  hasResult: boolean;
}

export function Picker({ onPick, onNew, hasResult }: Props) {
  const [nothingCame, setNothingCame] = useState(false);
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    setNothingCame(false);
    onPick(sourceOfFiles([...(input.files ?? [])]));
    // Otherwise picking the same folder after a fix would not count as a change.
    input.value = '';
  };
  const asFolderInput = (input: HTMLInputElement | null) => {
    if (!input) return;
    input.webkitdirectory = true;
    // Browsers report an empty folder just as they do a closed dialog.
    input.oncancel = () => setNothingCame(true);
  };
  return (
    <div class="picker">
      <div class="picker-box">
        <label class={hasResult ? 'button' : 'button loud'}>
          Choose folder
          <input type="file" ref={asFolderInput} onChange={pick} />
        </label>
        <p>
          or drop it on this page, or{' '}
          <label class="link">
            pick a zip or loose files
            <input type="file" multiple onChange={pick} />
          </label>
        </p>
        <p>
          <label class="link">
            Choose a PDF or Word file
            <input type="file" accept=".pdf,application/pdf,.docx" onChange={pick} />
          </label>{' '}
          to convert, or drop a built page, a map, or a Watabou or VTT file.
        </p>
        {nothingCame && (
          <p class="picker-hint" role="status">
            No files arrived. If you chose an empty folder, put the adventure’s Markdown (.md) file and its pictures in
            it, then choose it again. No adventure yet? Try the example.
          </p>
        )}
      </div>
      <p class="picker-example">
        <button class="button small" onClick={() => onPick(example)}>
          Try the example
        </button>
        <button class="button small" onClick={onNew}>
          New adventure
        </button>
        <span>Nothing is uploaded.</span>
      </p>
    </div>
  );
}
