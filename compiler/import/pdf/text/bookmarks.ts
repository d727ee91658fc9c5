import type { PDFDocumentProxy } from 'pdfjs-dist';
import type { Bookmark } from './headings';

interface Entry {
  title: string;
  dest: string | unknown[] | null;
  items: Entry[];
}

async function pageOf(document: PDFDocumentProxy, { dest }: Entry): Promise<number> {
  const target: unknown = (typeof dest === 'string' ? await document.getDestination(dest) : dest)?.[0];
  return (
    1 + (typeof target === 'number' ? target : await document.getPageIndex(target as { num: number; gen: number }))
  );
}

/** The PDF's own outline, flat. A damaged one is no loss, as the type shows most headings too. */
export async function readBookmarks(document: PDFDocumentProxy): Promise<Bookmark[]> {
  const bookmarks: Bookmark[] = [];
  const walk = async (entries: Entry[] | null, depth: number) => {
    for (const entry of entries ?? []) {
      bookmarks.push({ title: entry.title, depth, page: await pageOf(document, entry).catch(() => undefined) });
      await walk(entry.items, depth + 1);
    }
  };
  await walk(await document.getOutline().catch(() => null), 0);
  return bookmarks;
}
