import type { PdfTools } from '../../internal';
import { cause, Failure } from '../failure';

export async function pdfTools(): Promise<PdfTools> {
  try {
    return (await import('./reader')).tools;
  } catch (error) {
    const [why] = cause(error).split('\n');
    throw new Failure(
      `Reading a PDF needs the optional package @napi-rs/canvas, which did not load (${why}). Run "npm install @napi-rs/canvas" where Castellan is installed, or drop the PDF on the home page.`,
    );
  }
}
