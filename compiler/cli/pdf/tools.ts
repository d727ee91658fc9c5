import type { PdfTools } from '../../internal';
import { cause, Failure } from '../failure';

export async function pdfTools(): Promise<PdfTools> {
  try {
    return (await import('./reader')).tools;
  } catch (error) {
    const [why] = cause(error).split('\n');
    throw new Failure(
      `The PDF reader did not start: ${why}. It needs the package @napi-rs/canvas, so install Castellan again, or drop the PDF on the home page.`,
    );
  }
}
