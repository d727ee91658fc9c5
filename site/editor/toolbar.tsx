import { redo, undo } from '@codemirror/commands';
import { openSearchPanel } from '@codemirror/search';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useWatched } from '../../runtime/ui/use-watched';
import type { Editor } from './editor';
import { FileList } from './file-list';
import { addMap, addPictures } from './text/pictures';
import { SHAPES } from './text/shaping';
import { insertSnippet, SNIPPETS } from './text/snippets';

function Menu({ name, children }: { name: string; children: ComponentChildren }) {
  const menu = useRef<HTMLDetailsElement>(null);
  const close = () => menu.current?.removeAttribute('open');
  useEffect(() => {
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event) =>
      !(target instanceof Node && menu.current?.contains(target)) && close();
    for (const type of ['pointerdown', 'focusin', 'blur'])
      addEventListener(type, closeIfOutside, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  function closeOnEscape({ key }: KeyboardEvent): void {
    if (key !== 'Escape') return;
    close();
    menu.current?.querySelector('summary')?.focus();
  }
  return (
    <details class="editor-menu" ref={menu} onKeyDown={closeOnEscape}>
      <summary class="control tool">{name}</summary>
      <div onClick={close}>{children}</div>
    </details>
  );
}

const MAP_TYPES = 'image/*,.dd2vtt,.df2vtt,.uvtt';

function pickFiles(accept: string, multiple: boolean, take: (files: File[]) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  input.onchange = () => take([...(input.files ?? [])]);
  input.click();
}

function newNote({ editorDocument }: Editor): void {
  const name = prompt('What is the new note called?')
    ?.replace(/\.md$/i, '')
    .replace(/[\\/:*?"<>|]+/g, ' ')
    .trim();
  if (name) editorDocument.create(`${name}.md`, `## ${name}\n\n`);
  editorDocument.view.focus();
}

function NoteSwitch({ editor }: { editor: Editor }) {
  const { editorDocument, compiler } = editor;
  const path = useWatched(editorDocument.path);
  const paths = useWatched(editorDocument.paths);
  const read = useWatched(compiler.analysis)?.notes ?? paths;
  if (paths.length < 2) return null;
  const inOrder = [...new Set([...read, ...paths])].filter((one) => paths.includes(one));
  return (
    <select
      class="tool"
      aria-label="Note"
      value={path}
      onChange={({ currentTarget }) => editor.openNote(currentTarget.value)}
    >
      {inOrder.map((one) => (
        <option key={one} value={one}>
          {read.includes(one) ? one : `${one} (not in the adventure)`}
        </option>
      ))}
    </select>
  );
}

export function Toolbar({ editor }: { editor: Editor }) {
  const { view } = editor.editorDocument;
  return (
    <div class="editor-bar text-bar" role="group" aria-label="Writing tools">
      <NoteSwitch editor={editor} />
      {SHAPES.map(({ name, key, make }) => (
        <button
          key={name}
          class="tool"
          title={`Make the selection into this (Ctrl+Shift+${key})`}
          onClick={() => make(view, editor.compiler.analysis.value?.headings ?? [])}
        >
          {name}
        </button>
      ))}
      <Menu name="Insert">
        <button onClick={() => pickFiles('image/*', true, (files) => addPictures(editor, files))}>Picture…</button>
        <button onClick={() => pickFiles(MAP_TYPES, false, ([file]) => file && void addMap(editor, file))}>Map…</button>
        {SNIPPETS.map((one) => (
          <button key={one.name} onClick={() => insertSnippet(view, one)}>
            {one.name}
          </button>
        ))}
        <button onClick={() => newNote(editor)}>New note…</button>
      </Menu>
      <Menu name="Files">
        <FileList editor={editor} />
      </Menu>
      <span class="editor-gap" />
      <button class="tool quiet" onClick={() => openSearchPanel(view)}>
        Find
      </button>
      <button class="tool quiet" onClick={() => undo(view)}>
        Undo
      </button>
      <button class="tool quiet" onClick={() => redo(view)}>
        Redo
      </button>
    </div>
  );
}
