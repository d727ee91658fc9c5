import type { Hashed } from '../../runtime/contract/page';

// The build writes this module to dist/shell.js.

export declare const script: Hashed;
/** The style sheet, with the Latin faces. */
export declare const style: Hashed;
/** Further faces, for a page whose text matches `pattern` and not `unless` (sources of regular expressions). */
export declare const extraFaces: { pattern: string; unless?: string }[];
