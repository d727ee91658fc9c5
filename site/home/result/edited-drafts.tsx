import { useEffect, useState } from 'preact/hooks';
import type { PdfBook } from '../../build/pdf/book';
import { hashOf } from '../../common/hash';
import { formatTime } from '../../common/format-time';
import type { Head } from '../../drafts/records';
import { books, listDrafts } from '../../drafts/store';
import { draftAddress } from '../../drafts/use-open-draft';

async function isEditedFrom({ id, pdf }: PdfBook, head: Head): Promise<boolean> {
  const book = await books.load(head.id);
  if (book?.pdf.size !== pdf.size || (book.id ?? (await hashOf(book.pdf))) !== id) return false;
  const notes = Object.entries(book.notes ?? {});
  for (const [path, text] of notes) if (head.hashes.get(path) !== (await hashOf(new Blob([text])))) return true;
  return notes.length === 0;
}

async function findEdited(book: PdfBook): Promise<Head[]> {
  const edited: Head[] = [];
  for (const head of (await listDrafts()).heads) if (await isEditedFrom(book, head)) edited.push(head);
  return edited;
}

/** Offers the drafts in which the GM has changed this book's text. */
export function EditedDrafts({ book }: { book: PdfBook }) {
  const [heads, setHeads] = useState<Head[]>([]);
  useEffect(() => void findEdited(book).then(setHeads, () => undefined), [book.id]);
  if (heads.length === 0) return null;
  return (
    <div class="question" role="group" aria-label="Your edited draft">
      <p>You have edited this book before. The page below is read afresh from the PDF, and has none of your edits.</p>
      {heads.map(({ id, name, changed }) => (
        <p key={id}>
          <a href={draftAddress(id)}>Open your draft of {name}</a>, from {formatTime(changed)}
        </p>
      ))}
    </div>
  );
}
