export function hashText(text: string): string {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) >>> 0;
  return hash.toString(36);
}

/** Characters to a sample. Three make a chance meeting of two samples rare. */
const SAMPLE_LENGTH = 3;

/** A to Z and every other script, but no digit: renumbering the rooms changes the numbers in their text. */
function isLetter(code: number): boolean {
  if (code < 0xc0) return (code | 32) >= 97 && (code | 32) <= 122;
  return !(code >= 0x2000 && code < 0x3040) && !(code >= 0xff00 && code < 0xff21);
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x45d9f3b);
  const twice = Math.imul(once ^ (once >>> 16), 0x45d9f3b);
  return (twice ^ (twice >>> 16)) >>> 2;
}

/** A hash of each word together with the one before it. */
export function hashWordPairs(text: string): number[] {
  const pairs: number[] = [];
  let previous = 0;
  let word = 0;
  for (let i = 0; i <= text.length; i++) {
    const code = i < text.length ? text.charCodeAt(i) : 0;
    if (isLetter(code)) word = (Math.imul(word, 31) + (code | 32)) | 0;
    else if (word !== 0) {
      pairs.push(scramble((Math.imul(previous, 0x01000193) + word) | 0));
      previous = word;
      word = 0;
    }
  }
  return pairs;
}

/**
 * A fixed choice of a text's pairs of words: those with the lowest hashes (MinHash).
 * Two texts share about as much of their sketches as of their wording, so a text is known again after an edit.
 */
export function sketchPairs(pairs: number[], size: number): string {
  // Few hashes are low enough to get in, so this is much quicker than sorting them all.
  const samples: number[] = [];
  for (const pair of pairs) {
    if (pair >= (samples[size - 1] ?? Infinity) || samples.includes(pair)) continue;
    let at = Math.min(samples.length, size - 1);
    for (; at > 0 && (samples[at - 1] ?? 0) > pair; at--) samples[at] = samples[at - 1] ?? 0;
    samples[at] = pair;
  }
  let sketch = '';
  for (const pair of samples) sketch += pair.toString(36).padStart(SAMPLE_LENGTH, '0').slice(-SAMPLE_LENGTH);
  return sketch;
}

export const countSamples = (sketch = ''): number => sketch.length / SAMPLE_LENGTH;

/** Reads each sketch once, for comparing many with many. It gives 0 for nothing in common, and 1 for everything. */
export function sketchComparer(): (a?: string, b?: string) => number {
  const read = new Map<string, Set<string>>();
  function samplesOf(sketch: string): Set<string> {
    const samples = read.get(sketch) ?? new Set(sketch.match(new RegExp(`.{${SAMPLE_LENGTH}}`, 'g')));
    read.set(sketch, samples);
    return samples;
  }
  return (a, b) => {
    if (!a || !b) return 0;
    const first = samplesOf(a);
    const second = samplesOf(b);
    let shared = 0;
    for (const sample of first) if (second.has(sample)) shared++;
    return (2 * shared) / (first.size + second.size);
  };
}
