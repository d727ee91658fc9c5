import { written, XP, type TreasureSession } from './rules';

/** The party's treasure in words, by label. Coins are never exchanged, since each game has its own rates. */
export function treasureTotals({ treasure, characters }: TreasureSession): [label: string, text: string][] {
  const sums = new Map<string, number>();
  for (const { name, count } of treasure) if (count) sums.set(name, (sums.get(name) ?? 0) + count);
  const ways = characters.length;
  const list = (part: (sum: number) => number, isListed = (_: string) => true) =>
    [...sums].flatMap(([name, sum]) => (part(sum) && isListed(name) ? written(part(sum), name) : [])).join(', ');
  const shares = ways > 1 && list((sum) => Math.trunc(sum / ways));
  const over = list(
    (sum) => sum % ways,
    (name) => name !== XP,
  );
  const rows: [string, string][] = [
    ['Treasure', list((sum) => sum)],
    ['Each share', shares ? `${shares} (${ways} ways${over && `, ${over} over`})` : ''],
    ['Items', treasure.flatMap(({ name, count }) => (count === undefined ? name : [])).join('; ')],
  ];
  return rows.filter(([, text]) => text);
}
