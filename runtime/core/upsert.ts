/** The list with this item in the place of the one that has its id, or at the end. */
export function upsert<T extends { id: string | number }>(list: readonly T[], item: T): T[] {
  return list.some(({ id }) => id === item.id) ? list.map((old) => (old.id === item.id ? item : old)) : [...list, item];
}
