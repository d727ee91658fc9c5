import type { Hashed } from '../../runtime/contract/page';

// The build writes this module to dist/shell.js.

export declare const script: Hashed;
/** The style sheet, with the Latin faces. */
export declare const style: Hashed;
/** Further faces, for a page whose text matches `pattern` (the source of a `u` regular expression). */
export declare const extraFaces: { pattern: string; style: Hashed }[];
