import type { PickedFile } from '../build/source';
import { noteBlob } from './note-file';

const FENCE = '```';

const PINS = `${FENCE}map
grid: 40
1: 18.8, 50
2: 50, 50
3: 81.3, 50
${FENCE}
`;

const TEXT = `---
title: New adventure
system: old-school
map: map.svg
wandering: On the stairs
---

Say here what the place is, and why anyone would go in. Change whatever you like: the page follows as you type.

### 1. Porch

> A line that starts with > is read aloud. The door stands open, and the mat is still wet.

Everything else is for your eyes only. A loose step hides 2d6 silver. The door leads to area 2.

### 2. Hall

> Forty coats hang on forty pegs. One of them turns to look at you.

**2 coat thieves** (HP 4, 3) wait for a back to be turned. Steps go down to area 3.

### 3. Cellar

> Something down here is counting buttons.

What do they find?

## Monsters

${FENCE}statblock
name: Coat thief
ac: 12
hp: 1d6 (4)
attacks: Hanger (+1, 1d4)
- Limp: looks like an empty coat until it moves.
${FENCE}

## On the stairs

| d4 | What comes |
| --- | --- |
| 1-2 | **1d4 coat thieves**, arm in arm |
| 3 | A draught that puts out a torch |
| 4 | A guest who is very late |

${PINS}`;

const ROOMS = 'M40 160h160v40h40V80h160v120h40v-80h160v200H440v-80h-40v120H240V240h-40v40H40z';
const MAP = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="440" viewBox="0 0 640 440">
  <pattern id="grid" width="40" height="40" patternUnits="userSpaceOnUse">
    <path d="M0 0h40v40H0z" fill="#fff" stroke="#bbb"/>
  </pattern>
  <path d="M0 0h640v440H0z" fill="#ddd8cc"/>
  <path d="${ROOMS}" fill="url(#grid)" stroke="#111" stroke-width="6"/>
</svg>
`;

/** The map that a new adventure starts with, which the GM's own replaces. */
export const PLACEHOLDER = { path: 'map.svg', picture: MAP, pins: PINS };

export const template = (): PickedFile[] => [
  { path: 'adventure.md', blob: noteBlob(TEXT) },
  { path: PLACEHOLDER.path, blob: new Blob([MAP], { type: 'image/svg+xml' }) },
];
