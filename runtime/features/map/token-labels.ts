import type { Point } from '../../contract/adventure';

/** The "2" of "Foe 2", with the primes that tell namesakes apart. */
const NUMBER = /\s*\d*′*$/;
const MOST_LETTERS = 3;

function abbreviate(name: string, letters: number): string {
  const [first = [], ...others] = name.split(' ').map(([initial = '', ...rest]) => [initial.toUpperCase(), ...rest]);
  return first.slice(0, letters).join('') + (others.at(-1)?.[0] ?? '');
}

/** What fits on each token, such as "B2" for "Bandit 2". No two are alike. */
export function initialsOf(labels: string[]): string[] {
  const parts = labels.map((label) => ({
    name: label.replace(NUMBER, ''),
    number: NUMBER.exec(label)?.[0].trim() ?? '',
  }));
  return parts.map(({ name, number }) => {
    // "B" for Bo is not taken for "B2".
    let alike = [...new Set(parts.flatMap((other) => (!other.number === !number ? other.name : [])))];
    for (let letters = 1; letters <= MOST_LETTERS; letters++) {
      const short = abbreviate(name, letters);
      alike = alike.filter((other) => abbreviate(other, letters) === short);
      if (alike.length === 1) return short + number;
    }
    return `${abbreviate(name, 1)}${(alike.indexOf(name) + 10).toString(36)}.${number}`;
  });
}

/** In pixels. */
export interface Spot {
  middle: Point;
  width: number;
  height: number;
}

const overlap = (a: Spot, b: Spot) =>
  Math.abs(a.middle[0] - b.middle[0]) * 2 < a.width + b.width &&
  Math.abs(a.middle[1] - b.middle[1]) * 2 < a.height + b.height;

/** In em. The width is a generous one for a bold letter. */
const CAPTION = { letter: 0.62, padding: 0.7, height: 1.3 };

/** Takes the first free place among these lines below the token (1 on) or above it (-1 on). */
export function placeCaption(label: string, token: Spot, lines: number[], em: number, taken: Spot[]): Spot | undefined {
  const height = CAPTION.height * em;
  const free = lines
    .map((line): Spot => {
      const down = (Math.sign(line) * (token.height - height + 1)) / 2 + line * height;
      const width = (label.length * CAPTION.letter + CAPTION.padding) * em;
      return { middle: [token.middle[0], token.middle[1] + down], width, height };
    })
    .find((spot) => !taken.some((other) => overlap(spot, other)));
  if (free) taken.push(free);
  return free;
}
