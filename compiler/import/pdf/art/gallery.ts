import type { PDFPageProxy } from 'pdfjs-dist';
import type { Job } from '../../importer';
import type { OpenPdf } from '../open';
import { area, grown, height, meets, width } from './boxes';
import type { Art, Box } from './figure';
import { figuresOf, type Printed } from './figures';
import { isPicture, type Mark } from './marks';
import { piecesOf, type Piece } from './pieces';
import { plateOf } from './plate';
import { proseOf } from './prose';
import { readSheet } from './sheet';

/** The share of a page's shorter side that is its margin. */
const MARGIN = 0.12;
/** In a book of this many pages, a picture under the text may be the map. */
const PAMPHLET = 2;

const placeOf = ({ print, box }: Mark) => `${print} ${[box.left, box.top, box.right].map(Math.round).join(' ')}`;

function printOf({ marks, labels, box }: Piece): string {
  const size = marks.some(isPicture) ? [] : [width(box), height(box)].map(Math.round);
  return [
    marks.length,
    ...size,
    ...marks.slice(0, 40).map(({ print }) => print),
    ...(size.length ? labels : []).map(({ text }) => text),
  ].join();
}

const isInMargin = (box: Box, page: Box) => !meets(box, grown(page, -MARGIN * Math.min(page.right, page.bottom)));

/**
 * Gathers a book's pictures and maps. `read` each page before its `cleanup()`, then `finish`, and pass the folder
 * through `withoutStrayPins`. It shares the page's `getOperatorList()`, when that is called with no options.
 */
export class Gallery {
  readonly #plates = new Map<string, { plate: Printed | null; pages: Set<number>; isAtEdge: boolean }>();
  /** Marks that earlier pages had in their margins or behind their text. */
  readonly #furniture = new Set<string>();

  constructor(
    private readonly pdf: OpenPdf,
    private readonly job: Pick<Job, 'doubt'>,
  ) {}

  async read(page: PDFPageProxy): Promise<void> {
    try {
      await this.#read(page);
    } catch {
      this.job.doubt('A picture here could not be read. Save it from a PDF viewer if you need it.', page.pageNumber);
    }
  }

  async #read(page: PDFPageProxy): Promise<void> {
    const { tools, document: book } = this.pdf;
    const sheet = await readSheet(page, tools);
    const marks = sheet.marks.filter((mark) => !this.#furniture.has(placeOf(mark)));
    if (marks.length === 0) return;
    const pieces = piecesOf(sheet, marks, proseOf(sheet.runs));
    const inPieces = new Set(pieces.flatMap((piece) => piece.marks));
    const margins = marks.filter((mark) => !inPieces.has(mark) && isInMargin(mark.box, sheet.box));
    for (const mark of margins) this.#furniture.add(placeOf(mark));

    for (const piece of pieces) {
      if (piece.isBackground && piece.keys.length === 0) {
        for (const mark of piece.marks.filter(isPicture)) this.#furniture.add(placeOf(mark));
        if (book.numPages > PAMPHLET) continue;
      }
      const print = printOf(piece) + piece.keys.map(({ key }) => key).join();
      if (this.#plates.get(print)?.pages.add(page.pageNumber)) continue;
      const others = pieces.filter((other) => other !== piece);
      const plate = await plateOf(sheet, piece, others, tools);
      this.#plates.set(print, {
        plate: plate && { ...plate, page: page.pageNumber },
        pages: new Set([page.pageNumber]),
        isAtEdge: isInMargin(grown(piece.box, -15), sheet.box) || area(piece.box) > area(sheet.box) * 0.9,
      });
    }
  }

  /** What comes on page after page is decoration. Anything else that repeats is kept where it first came. */
  finish(): Art {
    const often = Math.max(3, Math.min(5, this.pdf.document.numPages / 2));
    const plates = [...this.#plates.values()].flatMap(({ plate, pages, isAtEdge }) =>
      plate &&
      (plate.map?.keys.length || pages.size < (isAtEdge ? 2 : Math.min(often, Math.max(2, this.pdf.document.numPages))))
        ? plate
        : [],
    );
    return figuresOf(plates, this.job.doubt);
  }
}
