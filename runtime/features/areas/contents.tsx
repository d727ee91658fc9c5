import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Adventure, Entry } from '../../contract/adventure';
import { areasOf, isPerson } from '../../contract/lookup';
import { Slot } from '../../ui/slot';
import { useApp } from '../../ui/use-game';
import { useAreaMarks } from './area-marks';
import { ContentsList } from './contents-list';
import { ContentsRow } from './contents-row';
import { useOpenEntry } from './reading';
import { countLeaves, emptyHeads, growTree, headsIn, withoutTrunk } from './tree';
import './contents.css';

/** A list of more rows than this starts folded. Keyed areas never do: the GM looks for them by number. */
const SHORT = { areas: 16, people: 6, reference: 10 };

function growTrees({ entries }: Adventure) {
  const treeOf = (isListed: (entry: Entry) => boolean) => withoutTrunk(growTree(entries.filter(isListed), entries));
  const areas = treeOf(({ kind }) => kind === 'area');
  const people = treeOf(isPerson);
  const listed = new Set([...headsIn([...areas, ...people]), ...emptyHeads(entries)]);
  const sections = entries.filter((entry) => entry.kind === 'section' && !entry.isPerson && !entry.folded);
  const reference = growTree(
    sections.filter((entry) => !listed.has(entry)),
    entries,
  );
  const folded = entries.filter((entry) => entry.kind === 'section' && entry.folded);
  return { areas, people, reference, folded };
}

function FoldedAway({ entries }: { entries: Entry[] }) {
  const current = useOpenEntry();
  const marksOf = useAreaMarks();
  return (
    <li>
      <details class="contents-fold" open={entries.some((entry) => entry === current) || undefined}>
        <summary>Folded away ({entries.length})</summary>
        <ul class="bare-list">
          {entries.map((entry) => (
            <ContentsRow
              key={entry.id}
              entry={entry}
              depth={0}
              current={entry === current}
              marked={marksOf(entry.id)}
            />
          ))}
        </ul>
      </details>
    </li>
  );
}

/** The areas, the people and the reference sections, each under their folders and chapters. */
export function Contents() {
  const { adventure } = useApp().game;
  const current = useOpenEntry();
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' }),
    [current],
  );
  const { areas, people, reference, folded } = useMemo(() => growTrees(adventure), [adventure]);
  const isAlone = areas.length + people.length === 0;

  const areAllKeyed = areasOf(adventure).every(({ key }) => key);

  return (
    <nav ref={list} class="contents" aria-label="Contents">
      {areas.length > 0 && (
        <div>
          <ContentsList title="Areas" tree={areas} isUnfolded={areAllKeyed || countLeaves(areas) <= SHORT.areas} />
        </div>
      )}
      <div class="contents-reference">
        {people.length > 0 && (
          <ContentsList
            title="People"
            tree={people}
            isUnfolded={countLeaves(people) <= SHORT.people}
            isListUnfolded={people.length > SHORT.people ? false : undefined}
          />
        )}
        <ContentsList
          title={isAlone ? 'Contents' : 'Reference'}
          tree={reference}
          isUnfolded={countLeaves(reference) <= SHORT.reference}
        >
          <Slot name="contents" />
          {folded.length > 0 && <FoldedAway entries={folded} />}
        </ContentsList>
      </div>
    </nav>
  );
}
