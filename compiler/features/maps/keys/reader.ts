// The key reader proper. It is loaded only for a picture that has not been read before.
export { findDoorMarks } from './door-marks';
export { findGlyphs, findTouching } from './glyphs';
export { loneLetters } from './letters';
export { matchKeys, withTouching } from './match';
export { readNetworks } from './network';
export { coverOf } from './ring';
