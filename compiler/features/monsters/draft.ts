import type { RootContent } from 'mdast';
import type { Count } from '../../../runtime/contract/prose';
import type { EntryDraft } from '../../outline/outline';
import type { Line } from '../../core/source';
import type { Row } from '../../markdown/fence';

export interface Ability extends Row {
  /** The heading that it stands under, in a block of the Fantasy Statblocks plugin. Its text is then Markdown. */
  group?: string;
  name?: string;
}

export interface MonsterDraft {
  id: string;
  name: string;
  aliases: string[];
  fields: { label: string; value: string; line: Line }[];
  abilities: Ability[];
  /** The names of the stat blocks that it is built on, and which of their abilities it goes without. */
  bases?: string[];
  dropped?: Ability[];
  /** It only shows its base again, and is no monster of its own. */
  isRecall?: boolean;
  /** Abilities written as Markdown. */
  body?: RootContent[];
  count?: Count;
  /** It is a bestiary's, and not written in the adventure. */
  isLent?: true;
  /** The id of a `Credit`. */
  credit?: string | undefined;
  entry: EntryDraft;
  line: Line;
  art: { source: string; credit: string; line: Line } | null;
}
