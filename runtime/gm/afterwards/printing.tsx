import { render } from 'preact';
import type { MediaLibrary } from '../../platform/media';
import { MediaContext } from '../../view/use-picture';
import { DeskContext, type Desk } from '../desk';
import { Book } from './book';
import './book.css';

let shelf: HTMLElement | null = null;
let library: MediaLibrary | null = null;

/** The book is in the page only while it is being printed. */
function openBook(desk: Desk): HTMLElement {
  if (shelf) return shelf;
  shelf = document.body.appendChild(Object.assign(document.createElement('div'), { className: 'book-shelf' }));
  render(
    <DeskContext.Provider value={desk}>
      <MediaContext.Provider value={library}>
        <Book />
      </MediaContext.Provider>
    </DeskContext.Provider>,
    shelf,
  );
  return shelf;
}

function closeBook(): void {
  if (shelf) render(null, shelf);
  shelf?.remove();
  shelf = null;
}

/** Waits for the pictures, which not every browser does when asked from its own menu. */
export async function printAdventure(desk: Desk): Promise<void> {
  closeBook();
  const pictures = [...openBook(desk).querySelectorAll('img')];
  const loads = pictures.map((picture) => new Promise((done) => (picture.onload = picture.onerror = done)));
  await Promise.all(loads);
  print();
}

export function listenForPrinting(desk: Desk, media: MediaLibrary): void {
  library = media;
  addEventListener('beforeprint', () => openBook(desk));
  addEventListener('afterprint', closeBook);
}
