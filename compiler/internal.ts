// What the site and the command need beyond the public library. It is not published.
export { seeded } from '../runtime/engine/random';
export { resultText } from '../runtime/engine/perhaps';
export { rollTable, type Table } from '../runtime/engine/tables';
export { groupRepeats } from './check/repeats';
export type { Imported, ImportOptions, PdfTools } from './import/importer';
export { importerFor, importFile } from './import/importers';
export { openImported } from './import/open';
export { drawPage } from './import/pdf/art/whole-page';
export { openPdf } from './import/pdf/open';
export { pageFileName } from './page/file-name';
export { PROJECT_LIMITS } from './project/limits';
export { isMarkdown } from './project/notes';
export { isClutter } from './project/paths';
export { decodeText } from './project/decode';
export type { Guesses, HeadingGuess, StyleGuess } from './outline/guesses';
export { writtenSettings } from './project/written';
export { tableCalled } from './tables/title';
