import type { Hashed } from '../../../runtime/contract/page';

// The build writes this module to dist/served.js.

/** The GM's page with the devices feature. */
export declare const gmScript: Hashed;
export declare const gmStyle: Hashed;
export declare const deviceScript: Hashed;
export declare const deviceStyle: Hashed;
/** In base64. The devices' style sheet names each as `font/` and its place in this list. */
export declare const deviceFonts: string[];
