import type { AreaDraft } from '../../../outline/outline';

/** Secret, concealed, and Geheimtür. */
export const DOOR_LETTERS = ['S', 'C', 'G'];
export const TRAP_LETTER = 'T';

/** `A-` or `2.`, before a number. */
const PREFIX = /^(?:[A-Z]+-?|\d+[.–-])(?=\d)/;

/** As the reader gives it: without stops and dashes, and with O as 0. */
const asRead = (key: string) => key.replace(/[.–-]/g, '').replaceAll('O', '0');

/** Each way that a map might print these areas' keys. */
export function textsOf(areas: readonly AreaDraft[]): Map<string, AreaDraft> {
  const keyed = areas.map((area) => ({ area, key: area.key.toUpperCase() })).filter(({ key }) => key);
  const hasOnePrefix = new Set(keyed.map(({ key }) => PREFIX.exec(key)?.[0])).size === 1;
  const forms = [
    (key: string) => key,
    (key: string) => key.replace(/(?<!\d)0+(?=\d)/g, ''),
    // Rooms A1 to A9 are often 1 to 9 on their own map.
    (key: string) => (hasOnePrefix ? key.replace(PREFIX, '') : key),
  ];
  const texts = new Map<string, AreaDraft>();
  for (const form of forms) {
    for (const { area, key } of keyed) {
      const text = asRead(form(key));
      if (/^[\dA-Z]{1,6}$/.test(text) && !texts.has(text)) texts.set(text, area);
    }
  }
  return texts;
}
