import type { RootContent } from 'mdast';
import type { Entry } from '../../runtime/contract/adventure';
import type { Prose } from '../../runtime/contract/prose';
import type { EntryDraft } from '../outline/outline';
import type { ProseContext } from './finder';
import { lower } from './lower';

/** HTML that nests by the thousand overflows the libraries' stacks. That entry is shown as typed, and the rest is built. */
async function lowerOrShow(nodes: RootContent[], entry: EntryDraft, context: ProseContext): Promise<Prose> {
  try {
    return await lower(nodes, entry, context);
  } catch {
    const { source } = context;
    source.report(
      'text-unreadable',
      entry.line,
      'The text under this heading is too tangled to read, so it is shown as typed. Simplify its HTML.',
    );
    const last = nodes.at(-1)?.position?.end.line ?? entry.line;
    const lines = Array.from({ length: Math.max(0, last - entry.line + 1) }, (_, i) => source.text(entry.line + i));
    return [{ type: 'element', tag: 'pre', children: [lines.join('\n')] }];
  }
}

function toEntry(draft: EntryDraft, prose: Prose): Entry {
  const { id, name } = draft;
  const trail = draft.trail.length > 0 && { trail: draft.trail };
  if (draft.kind === 'area')
    return { kind: 'area', id, key: draft.key, name, under: draft.under?.id ?? null, ...trail, prose };
  const { folded, isPerson } = draft;
  return { kind: 'section', id, name, prose, ...trail, ...(folded && { folded }), ...(isPerson && { isPerson }) };
}

/** The areas and sections, each from the text that its blocks left. */
export async function lowerEntries(
  texts: ReadonlyMap<EntryDraft, RootContent[]>,
  context: ProseContext,
): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const [draft, nodes] of texts) entries.push(toEntry(draft, await lowerOrShow(nodes, draft, context)));
  // The first is the introduction, which may have nothing in it.
  return entries.filter((entry, i) => i > 0 || entry.prose.length > 0 || entries.length === 1);
}
