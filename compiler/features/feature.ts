import type { RootContent } from 'mdast';
import type { Adventure, Entry } from '../../runtime/contract/adventure';
import type { Report } from '../core/report';
import type { Source } from '../core/source';
import type { Fence } from '../markdown/fence';
import type { Settings } from '../markdown/settings';
import type { Directory } from '../outline/directory';
import type { EntryDraft } from '../outline/outline';
import type { SourceFile } from '../project/project';
import type { Change } from '../prose/changes';
import type { ProseContext, Vocabulary } from '../prose/finder';
import type { BlockIds } from './block-ids';
import type { Lender } from './monsters/lender';
import type { MapFix, PictureTools } from '../project/picture-tools';

export interface ReadScope {
  source: Source;
  directory: Directory;
  entry: EntryDraft;
  ids: BlockIds;
}

/** The nodes that stand in place of what was read, and the blocks that it defines. */
export interface Reading<Draft> {
  nodes: RootContent[];
  drafts?: Draft[];
}

export type FenceReader<Draft> = (fence: Fence, scope: ReadScope) => Reading<Draft>;

/** How a feature is written. A draft is one block as typed: its names are resolved only once all are known. */
export interface Syntax<Draft> {
  /** By the word after the opening fence. */
  fences: Record<string, FenceReader<Draft>>;
  /** For what is written outside fences. It sees an entry before its fences are read, and gives the text that is left. */
  readText?(nodes: RootContent[], scope: ReadScope): Reading<Draft>;
  vocabulary?(drafts: readonly Draft[], scope: Pick<LinkScope, 'source' | 'lender'>): Vocabulary;
}

export type DraftsOf = <Draft>(feature: Syntax<Draft>) => readonly Draft[];

export interface LinkScope extends ProseContext {
  settings: Settings;
  files: readonly SourceFile[];
  entries: readonly Entry[];
  /** What another feature has read. */
  draftsOf: DraftsOf;
  lender: Lender;
  pictureTools: PictureTools | undefined;
  mapFixes: readonly MapFix[];
}

/** A feature's fields of the adventure, and what it has learnt of nodes in the prose. */
type Linked<Gives extends keyof Adventure> = Pick<Adventure, Gives> & { changes?: Change[] };

/** All that the compiler knows of a feature. `Needs` are fields that features above it in the list give. */
export interface Feature<
  Draft,
  Gives extends keyof Adventure,
  Reports extends keyof Report = never,
  Needs extends keyof Adventure = never,
> extends Syntax<Draft> {
  link(
    drafts: readonly Draft[],
    scope: LinkScope,
    above: Pick<Adventure, Needs>,
  ): Linked<Gives> | Promise<Linked<Gives>>;
  /** Its fields of `check --json`. `labelOf` gives an area's id as the author wrote it. */
  report?(adventure: Adventure, labelOf: (area: string) => string): Pick<Report, Reports>;
}
