import type { PDFDocumentProxy } from 'pdfjs-dist';
import { Refusal, type Job, type PdfTools } from '../importer';

export interface OpenPdf {
  document: PDFDocumentProxy;
  /** `tools.pdfjs` has `OPS` and `Util`. Import only types from pdfjs-dist, so that it stays out of the bundles. */
  tools: PdfTools;
  close: () => Promise<void>;
}

/** pdfjs takes its canvases and data files from classes. These hand it the host's. */
function factories(tools: PdfTools) {
  type Surface = { canvas: OffscreenCanvas };
  class CanvasFactory {
    create(width: number, height: number) {
      const canvas = tools.canvas(width, height);
      return { canvas, context: canvas.getContext('2d', { willReadFrequently: true }) };
    }
    reset({ canvas }: Surface, width: number, height: number) {
      Object.assign(canvas, { width, height });
    }
    destroy(surface: Surface) {
      this.reset(surface, 1, 1);
    }
  }
  /** Its own filters are SVG elements, which need a document. */
  class FilterFactory {
    addFilter = () => 'none';
    addAlphaFilter = () => 'none';
    addLuminosityFilter = () => 'none';
    destroy = () => undefined;
  }
  class BinaryDataFactory {
    fetch = ({ filename }: { filename: string }) => tools.dataFile(filename);
  }
  return { CanvasFactory, FilterFactory, BinaryDataFactory };
}

function refusal(error: unknown, { bytes, password }: Pick<Job, 'bytes' | 'password'>): Refusal {
  if (error instanceof Error && error.name === 'PasswordException') {
    return new Refusal('import-locked', password ? 'That password does not open this PDF.' : 'This PDF is locked.');
  }
  const start = new TextDecoder().decode(bytes.subarray(0, 1024));
  const fault = start.includes('%PDF-') ? 'This PDF is damaged, or was cut short' : 'This file is not a PDF inside';
  return new Refusal('import-damaged', `${fault}, so it can't be read. Download or export it again.`);
}

/** Looking for text decodes no pictures, so a long scan is refused at once. */
async function isScan(book: PDFDocumentProxy): Promise<boolean> {
  try {
    for (let number = 1; number <= book.numPages; number++) {
      // `getTextContent` loops over this stream in a way that Safari can't.
      const reader = (
        (await book.getPage(number)).streamTextContent() as ReadableStream<{ items: unknown[] }>
      ).getReader();
      let items = 0;
      for (let read = await reader.read(); !read.done; read = await reader.read()) items += read.value.items.length;
      if (items > 0) return false;
    }
    return true;
  } catch {
    return false;
  }
}

/** Throws a `Refusal` for a scan, or a locked or damaged file. Nothing is fetched, and no code in the file is run. */
export async function openPdf(job: Pick<Job, 'bytes' | 'password' | 'pdfTools'>): Promise<OpenPdf> {
  if (!job.pdfTools) throw new Refusal('import-unknown', 'A PDF is imported on the home page or by the command.');
  const tools = await job.pdfTools();
  const task = tools.pdfjs.getDocument({
    // A copy, since pdfjs empties what it is given.
    data: new Uint8Array(job.bytes),
    password: job.password,
    ...factories(tools),
    verbosity: tools.pdfjs.VerbosityLevel.ERRORS,
    isEvalSupported: false,
    useWorkerFetch: false,
    // So letters are drawn as outlines and pictures come as plain pixels, the same on every host.
    disableFontFace: true,
    useSystemFonts: false,
    isOffscreenCanvasSupported: false,
    isImageDecoderSupported: false,
  });
  try {
    const book = await task.promise;
    if (await isScan(book)) throw scanRefusal();
    return { document: book, tools, close: () => task.destroy() };
  } catch (error) {
    await task.destroy();
    throw error instanceof Refusal ? error : refusal(error, job);
  }
}

/** For a document in which no page has text. */
export const scanRefusal = () =>
  new Refusal(
    'import-no-text',
    'This PDF has no text, only pictures of its pages, as a scan does. Run it through a text recognition (OCR) program, such as OCRmyPDF, and import the result.',
  );
