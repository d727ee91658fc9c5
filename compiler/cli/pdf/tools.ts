import { setFlagsFromString } from 'node:v8';
import type { PdfTools } from '../../internal';
import { cause, Failure } from '../failure';

/**
 * An import runs thousands of functions, each for a moment. Left alone, Node 20 spends two fifths of the processor
 * time on optimising them, mostly too late to gain by it. Later versions have a cheaper tier, and lack this flag.
 */
function optimiseLess(): void {
  if (!process.versions.node.startsWith('20.')) return;
  setFlagsFromString('--interrupt-budget=500000');
}

export async function pdfTools(): Promise<PdfTools> {
  optimiseLess();
  try {
    return (await import('./reader')).tools;
  } catch (error) {
    const [why] = cause(error).split('\n');
    throw new Failure(
      `Reading a PDF needs the optional package @napi-rs/canvas, which did not load (${why}). Run "npm install @napi-rs/canvas" where Castellan is installed, or drop the PDF on the home page.`,
    );
  }
}
