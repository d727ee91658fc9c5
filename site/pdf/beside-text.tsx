import { useEffect, useState } from 'preact/hooks';
import type { Draft } from '../drafts/draft';
import { pageOfLine, type PdfBook } from './book';
import { DoubtList } from './doubts';
import { PdfPage } from './pdf-page';

/** In the editor: the page that the cursor's line came from, or that a doubt names. */
export function BesideText({ draft, file, line }: { draft: Draft; file: string; line: number }) {
  const [doubted, setDoubted] = useState<number>();
  useEffect(() => setDoubted(undefined), [file, line]);
  const book: PdfBook | undefined = draft.book;
  if (!book) return null;
  const { pdf, doubts = [] } = book;
  return (
    <div class="pdf-beside">
      <PdfPage pdf={pdf} page={doubted ?? pageOfLine(book, file, draft.read(file) ?? '', line) ?? 1} />
      {doubts.length > 0 && (
        <details>
          <summary>Places to check: {doubts.length}</summary>
          <DoubtList doubts={doubts} onChoose={(i) => setDoubted(doubts[i]?.page)} />
        </details>
      )}
    </div>
  );
}
