import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Entry } from '../../contract/adventure';
import { useBatches } from '../../ui/use-batches';
import { useApp } from '../../ui/use-game';
import { useAreaMarks } from './area-marks';
import { ContentsRow } from './contents-row';
import { readingOf, useOpenEntry } from './reading';
import { countLeaves, holdsEntry, type Branch } from './tree';

const ROWS_AT_ONCE = 60;

interface Props {
  title: string;
  tree: Branch[];
  /** Whether its folders and chapters start open. One that holds the open entry always does. */
  isUnfolded: boolean;
  /** The same for the list as a whole. Without it, the list has no fold of its own. */
  isListUnfolded?: boolean;
  children?: ComponentChildren;
}

interface Line {
  branch: Branch;
  depth: number;
  isOpen: boolean;
}

/** What the GM has opened or shut. Shutting the way to an entry lasts only while that entry is open. */
type Folds = Record<string, { isOpen: boolean; reading: Entry | undefined }>;

/** One list of the contents, as a tree that folds. */
export function ContentsList({ title, tree, isUnfolded, isListUnfolded, children }: Props) {
  const reading = readingOf(useApp());
  const current = useOpenEntry();
  const marksOf = useAreaMarks();
  const [folds, setFolds] = useState<Folds>({});
  function isOpen(branch: Branch, atFirst: boolean): boolean {
    const fold = folds[branch.path];
    if (fold && fold.reading === current) return fold.isOpen;
    return holdsEntry(branch, current) || (current && branch.entry === current) || (fold?.isOpen ?? atFirst);
  }
  const setOpen = ({ path }: Branch, open: boolean) =>
    setFolds({ ...folds, [path]: { isOpen: open, reading: current } });
  const linesOf = (branches: Branch[], depth: number): Line[] =>
    branches.flatMap((branch) => {
      const open = branch.children.length > 0 && isOpen(branch, isUnfolded || branches.length === 1);
      return [{ branch, depth, isOpen: open }, ...(open ? linesOf(branch.children, depth + 1) : [])];
    });

  const whole: Branch = { path: '', name: title, children: tree };
  const isShown = isOpen(whole, isListUnfolded ?? true);
  const all = isShown ? linesOf(tree, 0) : [];
  const lines = useBatches(
    all,
    ROWS_AT_ONCE,
    all.find(({ branch }) => branch.entry === current),
  );

  function drawLine({ branch, depth, isOpen: open }: Line) {
    const { path, name, entry, children: inside } = branch;
    if (entry && inside.length === 0)
      return (
        <ContentsRow key={path} entry={entry} depth={depth} current={entry === current} marked={marksOf(entry.id)} />
      );
    const readable = entry && (reading.isStop(entry) || marksOf(entry.id)) ? entry : undefined;
    const fold = { 'aria-expanded': open, onClick: () => setOpen(branch, !open) };
    const count = !open && (
      <span class="contents-count figures" aria-hidden="true">
        {countLeaves(inside)}
      </span>
    );
    return (
      <li key={path} class="contents-group" style={{ '--depth': depth }}>
        {readable && <button class="contents-twist" aria-label={`Fold: ${name}`} {...fold} />}
        <button
          class={readable ? 'contents-row' : 'contents-row contents-twist'}
          {...(readable ? { 'aria-current': entry === current, onClick: () => reading.open(readable.id) } : fold)}
        >
          <span class="contents-name">{name}</span>
          {count}
        </button>
      </li>
    );
  }

  return (
    <ul
      class="bare-list contents-list"
      aria-label={title}
      data-has-groups={lines.some(({ branch }) => !branch.entry || branch.children.length > 0)}
    >
      <li class="contents-heading heading">
        {isListUnfolded === undefined ? (
          title
        ) : (
          <button class="contents-twist" aria-expanded={isShown} onClick={() => setOpen(whole, !isShown)}>
            {title}
          </button>
        )}
      </li>
      {lines.map(drawLine)}
      {children}
    </ul>
  );
}
