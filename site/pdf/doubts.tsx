import './pdf.css';
import { useState } from 'preact/hooks';
import type { Conversion } from '../builder/messages';
import { PdfPage } from './pdf-page';

const AT_FIRST = 8;

/** The places where a PDF may have been misread, each with a look at its page. */
export function Doubts({ book }: { book: NonNullable<Conversion['book']> }) {
  const [open, setOpen] = useState<number | null>(null);
  const [all, setAll] = useState(false);
  const { doubts } = book;
  if (doubts.length === 0) return null;
  return (
    <div class="problems pdf-doubts">
      <h3>
        Check against the PDF <span>{doubts.length}</span>
      </h3>
      <ul aria-label="places to check">
        {(all ? doubts : doubts.slice(0, AT_FIRST)).map(({ page, message }, i) => (
          <li class="warning">
            <p>
              {page && (
                <button class="link" aria-expanded={open === i} onClick={() => setOpen(open === i ? null : i)}>
                  Page {page}
                </button>
              )}{' '}
              {message.replace(/^Page \d+: /, '')}
            </p>
            {page && open === i && <PdfPage pdf={book.pdf} password={book.password} page={page} />}
          </li>
        ))}
      </ul>
      {!all && doubts.length > AT_FIRST && (
        <button class="button small" onClick={() => setAll(true)}>
          Show all {doubts.length}
        </button>
      )}
    </div>
  );
}
