import { EditorView } from '@codemirror/view';
import { writeMapBlock } from '../../../runtime/contract/map-block';
import { PLACEHOLDER } from '../../drafts/template';
import { blockAt, margins } from './blocks';
import type { EditorContext } from './context';

export const PICTURE = /\.(?:png|jpe?g|gif|webp|avif|svg|bmp|dd2vtt|df2vtt|uvtt)$/i;
const CLIP = /\.(?:mp3|ogg|wav|m4a|mp4|webm)$/i;
/** `map:` or `art:`, with nothing after it yet. */
const WANTS_PATH = /^\s*(?:(?:player[_ -])?(?:map|image)|art)\s*:\s*$/i;

/** Puts the file in `art`, beside the open note, under a name that needs no escaping. */
function addToDraft({ draft, editorDocument }: EditorContext, file: File): { path: string; name: string } {
  const folder = editorDocument.path.value.replace(/[^/]*$/, '');
  const path = draft.add(`${folder}art/${file.name.replace(/[^\p{L}\p{N}._-]+/gu, '-')}`, file).slice(folder.length);
  return { path, name: file.name.replace(/\.\w+$/, '').replace(/[_[\]-]+/g, ' ') };
}

/** Never in the middle of a line, or inside a block. */
function insertBelow(view: EditorView, at: number, text: string): void {
  const from = blockAt(view.state, at)?.to ?? view.state.doc.lineAt(at).to;
  const [before, after] = margins(view.state, from, from);
  const selection = { anchor: from + before.length + text.length };
  view.dispatch({
    changes: { from, insert: before + text + after },
    selection,
    scrollIntoView: true,
    userEvent: 'picture',
  });
}

/** The files join the folder, and the text shows them. */
export function addPictures(
  editor: EditorContext,
  files: File[],
  at = editor.editorDocument.view.state.selection.main.head,
): void {
  const { view } = editor.editorDocument;
  const others = files.filter(({ name }) => !PICTURE.test(name) && !CLIP.test(name));
  editor.notice.value = others[0]
    ? `${others[0].name} was not added. Use a picture (PNG, JPEG, WebP, SVG), a sound or a video.`
    : '';
  const added = files.filter((file) => !others.includes(file)).map((file) => addToDraft(editor, file));
  const line = view.state.doc.lineAt(at);
  const wanted = WANTS_PATH.test(line.text) ? added.shift() : undefined;
  if (wanted)
    view.dispatch({ changes: { from: line.from, to: line.to, insert: `${line.text.trimEnd()} ${wanted.path}` } });
  if (added.length > 0) insertBelow(view, line.from, added.map(({ name, path }) => `![${name}](${path})`).join('\n\n'));
  view.focus();
}

/** A setting or a map block's line that names the template's map. */
const NAMES_PLACEHOLDER = /^((?:map|image): *)map\.svg *$/m;

/** The template's map goes, with its pins. Gives whether a line that named it now names the new one. */
async function replacePlaceholder({ draft, editorDocument }: EditorContext, picture: string): Promise<boolean> {
  if ((await draft.file(PLACEHOLDER.path)?.text()) !== PLACEHOLDER.picture) return false;
  draft.remove(PLACEHOLDER.path);
  let isNamed = false;
  for (const path of draft.notes()) {
    const text = draft.read(path) ?? '';
    const named = NAMES_PLACEHOLDER.exec(text);
    const pins = text.indexOf(PLACEHOLDER.pins);
    const changes = [
      ...(named ? [{ from: named.index, to: named.index + named[0].length, insert: `${named[1]}${picture}` }] : []),
      ...(pins < 0 ? [] : [{ from: pins, to: pins + PLACEHOLDER.pins.length }]),
    ];
    if (changes.length > 0) editorDocument.change(path, changes);
    if (named) editorDocument.goTo(path, text.slice(0, named.index).split('\n').length);
    isNamed ||= named !== null;
  }
  return isNamed;
}

export async function addMap(editor: EditorContext, file: File): Promise<void> {
  const { view } = editor.editorDocument;
  const isMap = PICTURE.test(file.name);
  editor.notice.value = isMap
    ? ''
    : `${file.name} was not added. A map is a picture (PNG, JPEG, WebP, SVG) or a Universal VTT file.`;
  if (!isMap) return;
  const { name, path } = addToDraft(editor, file);
  if (!(await replacePlaceholder(editor, path)))
    insertBelow(view, view.state.selection.main.head, writeMapBlock({ name, image: path }));
  view.focus();
}

/** A word processor copies a picture of the words as well as the words, so any text wins. */
export const pasteHandler = (editor: EditorContext) =>
  EditorView.domEventHandlers({
    paste({ clipboardData: copied }) {
      const files = [...(copied?.files ?? [])];
      const text = copied?.getData('text/plain').trim();
      if (files.length === 0 || (text && !PICTURE.test(text))) return false;
      addPictures(editor, files);
      return true;
    },
    // The layout takes files, wherever they fall.
    drop: ({ dataTransfer }) => (dataTransfer?.files.length ?? 0) > 0,
  });
