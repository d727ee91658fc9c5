import { useState } from 'preact/hooks';
import type { Choices } from '../../build/choices';
import type { Chooser } from './chooser';

/** Words that YAML reads as they stand: `The Red Hall`, `maps/keep.png`. */
const PLAIN = /^[\p{L}\p{N}.][\p{L}\p{N} _./'’()-]*$/u;

const quoted = (text: string) => (text === '' || PLAIN.test(text) ? text : JSON.stringify(text));

function settingLine([name, value]: [string, string | string[]]): string {
  const text = Array.isArray(value) ? `[${value.map(quoted).join(', ')}]` : quoted(value);
  return `${name}: ${text}`.trim();
}

export const settingLines = ({ map_fixes: _, ...settings }: Choices) => Object.entries(settings).map(settingLine);

interface Props {
  chooser: Chooser;
  file: string;
  hasFrontMatter: boolean;
}

export function FrontMatter({ chooser, file, hasFrontMatter }: Props) {
  const lines = settingLines(chooser.choices);
  const text = `${(hasFrontMatter ? lines : ['---', ...lines, '---']).join('\n')}\n`;
  const [copy, setCopy] = useState<{ text: string; worked: boolean } | null>(null);
  const forget = (
    <button class="chip" onClick={chooser.forget}>
      Forget my choices
    </button>
  );
  // Fixes to the maps go in map blocks, and not in the front matter.
  if (lines.length === 0) return chooser.choices.map_fixes?.length ? <div class="front-matter">{forget}</div> : null;
  const copyText = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setCopy({ text, worked: true });
    } catch {
      setCopy({ text, worked: false });
    }
  };
  return (
    <div class="front-matter">
      <p>
        {chooser.isSaved ? 'This browser remembers your choices.' : 'Your choices last only until this tab closes.'} To
        keep them with the adventure, paste this {hasFrontMatter ? 'into the front matter' : 'at the very top'} of{' '}
        <code>{file}</code>
        {hasFrontMatter && ', in place of any lines with the same names'}.
      </p>
      <pre role="group" aria-label="Front matter to paste">
        {text}
      </pre>
      <button class="chip" onClick={() => void copyText()}>
        Copy
      </button>
      {forget}
      <span aria-live="polite">
        {copy?.text === text && (copy.worked ? 'Copied.' : 'Select the text and copy it.')}
      </span>
    </div>
  );
}
