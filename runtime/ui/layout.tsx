import type { HTMLAttributes } from 'preact';

/** Controls side by side. */
export const Row = (attributes: HTMLAttributes<HTMLDivElement>) => <div class="row" {...attributes} />;

/** A paragraph of small print. */
export const Hint = (attributes: HTMLAttributes<HTMLParagraphElement>) => <p class="hint" {...attributes} />;
