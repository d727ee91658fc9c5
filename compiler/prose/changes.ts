import type { ElementNode, ImageNode, ProseNode } from '../../runtime/contract/prose';

/** What a later stage has learnt of a node: its picture, or the table that it is a cell of. */
export type Change =
  | [node: ElementNode, fields: Partial<ElementNode>]
  | [node: ImageNode, fields: Partial<ImageNode>]
  | [node: ProseNode & { type: 'statblock' }, replacement: Exclude<ProseNode, string>];

/** The same data with the changes made, wherever their nodes lie in it. What has no change in it is shared, not copied. */
export function applyChanges<Data>(data: Data, changes: readonly Change[]): Data {
  const byNode = new Map<object, object>();
  for (const [node, fields] of changes) byNode.set(node, { ...byNode.get(node), ...fields });

  function applyToItems(items: unknown[]): unknown[] {
    let changed = items;
    for (let i = 0; i < items.length; i++) {
      const item = apply(items[i]);
      if (item === items[i]) continue;
      if (changed === items) changed = [...items];
      changed[i] = item;
    }
    return changed;
  }

  function apply(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return applyToItems(value);
    const fields = byNode.get(value);
    let record = (fields ? { ...value, ...fields } : value) as Record<string, unknown>;
    for (const key in record) {
      const before = record[key];
      const after = apply(before);
      if (after !== before) record = { ...record, [key]: after };
    }
    return record;
  }

  return byNode.size === 0 ? data : (apply(data) as Data);
}
