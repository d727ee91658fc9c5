// The key reader proper. It is loaded only for a picture that has not been read before.
export { findGlyphs, findTouching } from './glyphs';
export { lettersOnWalls, loneLetters } from './letters';
export { matchKeys, withTouching } from './match';
export { readNetworks } from './network';
export { coverOf } from './ring';
