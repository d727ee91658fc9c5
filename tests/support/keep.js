// A small adventure that uses every part of the page. Whatever is for the GM alone says SECRET.
import { paint } from './pixels.js';

export const KEEP = `---
title: The Salt Keep
subtitle: A short delve
map: gm.png
player_map: players.png
lights: Torch 3, Lantern 24
wandering: Noises
wandering_chance: 6
wandering_every: 2
rest_every: 4
---

### 1. Gate

> Salt crusts the portcullis.

**2 wolves** (HP 7, 5) guard a SECRET lever. It deals 2d6+1 damage.

![SECRET idol](idol.png "Public domain")

### 2. Yard

> Here wait **2 crows** (HP 77), by the [well](https://example.com/SECRET).

A **rat** (HP 1d6+10), a **newt** and one more **wolf** (HP 9).

![](gm.png)

### 3. Well

Deep, and SECRET.

## Notes

\`\`\`map
1: 20, 50
2: 80, 50
\`\`\`

\`\`\`clock
name: Alarm
note: SECRET
\`\`\`

\`\`\`pace
20: Reach the yard
60: Find the well
\`\`\`

\`\`\`perhaps
title
  Noises
output
  A SECRET drip, {1-1000000} times, with a knife (d4).
\`\`\`

${['Wolf', 'Crow', 'Rat', 'Newt'].map((name) => `\`\`\`statblock\nname: ${name}\nbite: 1d4 SECRET\n\`\`\``).join('\n\n')}
`;

/** The GM's map is magenta. The players' is green round the gate and blue round the yard. The idol is cyan. */
export const keep = (text = KEEP) => ({
  'keep.md': text,
  'gm.png': paint(() => 'magenta'),
  'players.png': paint((x) => (x < 50 ? 'green' : 'blue')),
  'idol.png': paint(() => 'cyan'),
});
