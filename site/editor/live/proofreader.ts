import { Watched } from '../../../runtime/platform/watched';
import type { ToPreview } from '../../../runtime/preview/messages';
import type { Draft } from '../../drafts/draft';
import { recall } from '../../overrule/choices';
import type { Order, Proof, Reply } from './messages';

/** The editor's end of the line to its worker. */
export class Proofreader {
  /** Set only by a compile of the text as it stands, so that its lines are right. */
  readonly proof = new Watched<Proof | null>(null);
  readonly fault = new Watched('');
  /** How many of the preview's placements have been written into the text. */
  placed = 0;
  readonly #address: string;
  readonly #worker: Worker;
  #version = 0;

  constructor(
    private readonly draft: Draft,
    code: string,
    private readonly show: (message: ToPreview) => void,
  ) {
    this.#address = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
    this.#worker = new Worker(this.#address);
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#hear(data);
    this.#worker.onerror = ({ message }) => (this.fault.value = message || 'the worker did not start');
    const paths = draft.files().map(({ path }) => path);
    this.send(paths, recall());
  }

  send(paths: string[], remembered?: Order['remembered']): void {
    const changes: Order['changes'] = paths.map((path) => [
      path,
      this.draft.read(path) ?? this.draft.file(path) ?? null,
    ]);
    this.#worker.postMessage({ version: ++this.#version, changes, remembered, placed: this.placed } satisfies Order);
  }

  close(): void {
    this.#worker.terminate();
    URL.revokeObjectURL(this.#address);
  }

  #hear(reply: Reply): void {
    this.fault.value = reply.kind === 'crash' ? reply.message : '';
    if (reply.kind === 'revision') this.show(reply);
    if (reply.kind !== 'proof') return;
    const { json, media, placed, version, proof } = reply;
    this.show({ kind: 'adventure', json, media, placed });
    if (version === this.#version) this.proof.value = proof;
  }
}
