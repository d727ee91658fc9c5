import type { Hashed } from '../../runtime/contract/page';

// The build writes this module to dist/faces.js.

/** The style sheet of each of the shell's `extraFaces`. They are as large as the script, and most pages need none. */
export declare const faceStyles: Hashed[];
