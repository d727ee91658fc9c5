import type { ComponentChildren } from 'preact';
import { entryAddress } from '../desk';

export function EntryLink({ entry, children }: { entry: string; children: ComponentChildren }) {
  return <a href={entryAddress(entry)}>{children}</a>;
}
