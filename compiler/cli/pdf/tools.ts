import type { PdfTools } from '../../internal';

export const pdfTools = async (): Promise<PdfTools> => (await import('./reader')).tools;
