import { redo, undo } from '@codemirror/commands';
import { setDiagnostics } from '@codemirror/lint';
import type { ViewUpdate } from '@codemirror/view';
import { Watched } from '../../runtime/core/watched';
import type { FromPreview, Placement, ToPreview } from '../../runtime/preview/messages';
import type { CompileClient } from '../build/compile-client';
import type { Draft } from '../drafts/draft';
import { LiveCompiler } from './live-compiler';
import { blockAt } from './text/blocks';
import type { EditorContext } from './text/context';
import { automatic, EditorDocument } from './text/editor-document';
import { headingAt, setHeadings } from './text/headings';
import { placementEdits } from './text/map-block';
import { diagnostics } from './text/marks';
import { addPictures } from './text/pictures';
import { editorExtensions } from './text/setup';

/** One draft being edited: its text, the worker that reads it, and the page that shows it. */
export class Editor implements EditorContext {
  readonly editorDocument: EditorDocument;
  readonly compiler: LiveCompiler;
  readonly notice = new Watched('');
  #frame: Window | null = null;
  #unsent: ToPreview[] = [];
  /** The preview follows the cursor until the GM uses the preview itself. */
  #isFollowing = true;
  readonly #unsubscribe: () => void;

  constructor(
    readonly draft: Draft,
    readonly client: CompileClient,
  ) {
    this.compiler = new LiveCompiler(draft, client, (message) => this.#sendToPreview(message));
    this.editorDocument = new EditorDocument(draft, editorExtensions(this), (update) => this.#onTextUpdate(update));
    this.#unsubscribe = draft.subscribe(({ kind, paths }) => {
      if (kind === 'outside' || kind === 'remove') this.editorDocument.takeOutsideChanges(paths);
      if (kind !== 'status') this.compiler.update(paths);
    });
    this.editorDocument.path.watch(() => this.#showAnalysis());
    this.compiler.analysis.watch((analysis) => {
      this.editorDocument.startAt(analysis?.notes[0]);
      this.#showAnalysis();
    });
  }

  onPreviewMessage(message: FromPreview, frame: Window): void {
    const { editorDocument } = this;
    if (message.kind === 'ready') {
      this.#frame = frame;
      for (const unsent of this.#unsent.splice(0)) this.#sendToPreview(unsent);
      return;
    }
    this.#isFollowing = false;
    if (message.kind === 'placed') this.#writePlacements(message.placements);
    else if (message.kind === 'dropped') addPictures(this, message.files);
    else if (message.kind === 'opened') {
      const heading = this.compiler.analysis.value?.headings.find(({ id }) => id === message.entry);
      if (heading) editorDocument.goTo(heading.file, heading.line, [automatic.of(true)]);
    } else (message.kind === 'undo' ? undo : redo)(editorDocument.view);
  }

  openNote(path: string): void {
    this.editorDocument.open(path);
    this.#isFollowing = true;
    this.#followCursor();
  }

  close(): void {
    this.#unsubscribe();
    this.compiler.close();
    this.editorDocument.view.destroy();
  }

  #sendToPreview(message: ToPreview): void {
    if (this.#frame) this.#frame.postMessage(message, '*');
    else this.#unsent.push(message);
  }

  #writePlacements(placements: Placement[]): void {
    const paths = this.compiler.analysis.value?.notes ?? this.draft.notes();
    for (const placement of placements) {
      const notes = paths.map((path) => ({ path, text: this.draft.read(path) ?? '' }));
      for (const { path, changes } of placementEdits(notes, placement)) this.editorDocument.change(path, changes);
    }
    this.compiler.placed++;
    this.compiler.update([]);
  }

  #onTextUpdate({ transactions, selectionSet, docChanged }: ViewUpdate): void {
    if (!selectionSet && !docChanged) return;
    // Undoing a pin must leave the map in front, where it can be seen to go.
    const isIndirect = transactions.some(
      (one) => one.annotation(automatic) ?? (one.isUserEvent('undo') || one.isUserEvent('redo')),
    );
    this.#isFollowing = !isIndirect;
    this.#followCursor();
  }

  #showAnalysis(): void {
    const { view, path } = this.editorDocument;
    const analysis = this.compiler.analysis.value;
    const here = <T extends { file: string }>(list: T[] = []) => list.filter(({ file }) => file === path.value);
    view.dispatch(setDiagnostics(view.state, diagnostics(view.state.doc, here(analysis?.problems))), {
      effects: setHeadings.of(here(analysis?.headings)),
    });
    if (view.hasFocus) this.#followCursor();
  }

  #followCursor(): void {
    if (!this.#isFollowing) return;
    const { state } = this.editorDocument.view;
    const { head } = state.selection.main;
    const isInMapBlock = blockAt(state, head)?.kind === 'map';
    const entry = isInMapBlock ? null : (headingAt(state, head)?.id ?? null);
    this.#sendToPreview({ kind: 'cursor', entry, line: state.doc.lineAt(head).text, isInMapBlock });
  }
}
