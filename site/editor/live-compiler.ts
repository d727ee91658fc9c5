import { Watched } from '../../runtime/core/watched';
import type { ToPreview } from '../../runtime/preview/messages';
import { draftOrigin, recall } from '../build/choice-store';
import type { CompileClient } from '../build/compile-client';
import type { Analysis } from '../build/messages';
import type { Draft } from '../drafts/draft';

/** A blob never changes, but it is a new object each time that it reaches the worker, so it travels with a number. */
const versions = new WeakMap<Blob, number>();
let lastVersion = 0;

function versionOf(blob: Blob): number {
  const version = versions.get(blob) ?? ++lastVersion;
  versions.set(blob, version);
  return version;
}

/** The preview may share the editor's thread. It is drawn first, and the marks in the text follow after this long. */
const MARKS_DELAY_MS = 60;

/** Compiles the draft after each change. Changes that come during a compile share the next one. */
export class LiveCompiler {
  /** Set only by a compile of the text as it stands, so that its lines are right. */
  readonly analysis = new Watched<Analysis | null>(null);
  readonly fault = new Watched('');
  /** How many of the preview's placements have been written into the text. */
  placed = 0;
  readonly #closing = new AbortController();
  readonly #sentMedia = new Set<string>();
  readonly #changed = new Set<string>();
  #shown: string | null = null;
  #marking?: ReturnType<typeof setTimeout>;
  #isStale = false;
  #isCompiling = false;

  constructor(
    private readonly draft: Draft,
    private readonly client: CompileClient,
    private readonly show: (message: ToPreview) => void,
  ) {
    this.update([]);
  }

  update(changedPaths: string[]): void {
    for (const path of changedPaths) this.#changed.add(path);
    this.#isStale = true;
    clearTimeout(this.#marking);
    if (!this.#isCompiling) void this.#compileUntilFresh();
  }

  close(): void {
    this.#closing.abort();
    clearTimeout(this.#marking);
  }

  async #compileUntilFresh(): Promise<void> {
    this.#isCompiling = true;
    // One act may make several changes, as a placement does.
    await Promise.resolve();
    while (this.#isStale && !this.#closing.signal.aborted) {
      this.#isStale = false;
      await this.#compile().catch((error: unknown) => (this.fault.value = String(error)));
    }
    this.#isCompiling = false;
  }

  async #compile(): Promise<void> {
    const { draft, placed } = this;
    for (const path of this.#changed) this.#sentMedia.delete(path);
    this.#changed.clear();
    const request = {
      files: draft.files().map((file) => ({ ...file, version: versionOf(file.blob) })),
      remembered: recall(draftOrigin(draft.id)),
      sentMedia: this.#sentMedia,
      shown: this.#shown,
    };
    const { id, analysis, json, media } = await this.client.run('preview', request, { signal: this.#closing.signal });
    this.#shown = id;
    for (const [path] of media) this.#sentMedia.add(path);
    this.fault.value = '';
    this.show({ kind: 'adventure', json, media, placed });
    if (this.#isStale) return;
    if (this.analysis.value) this.#marking = setTimeout(() => (this.analysis.value = analysis), MARKS_DELAY_MS);
    else this.analysis.value = analysis;
  }
}
