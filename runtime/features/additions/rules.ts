import { additionFields, type AddedEntry, type AddedMonster, type Correction } from '../../contract/additions';
import { addedId, type AreaId } from '../../contract/ids';
import { byId, withoutId } from '../../contract/lookup';
import { actsOn } from '../../core/act';
import { contextFor } from '../../core/additions';
import type { Rules } from '../../core/rules';
import { isSameJson } from '../../core/same-json';
import { upsert } from '../../core/upsert';
import { withPrep } from '../../core/with-prep';
import { aboutArea } from '../areas/rules';
import { rollHitPoints, type MonsterSession } from '../monsters/trackers';
import { addTo, type Additions } from './add-to';
import { followRebuild, type Prepared } from './after-rebuild';

type AdditionSession = MonsterSession & { prep: Prepared };

const act = actsOn<AdditionSession>();

/** Without an id it is a new one. */
type Draft<Added> = Omit<Added, 'id'> & { id?: string };

const withId = <Added extends { id?: string }>(
  added: Added,
  { addedEntries, addedMonsters }: Additions,
  now: number,
) => ({
  ...added,
  id: added.id ?? addedId(now, (id) => !!byId([...addedEntries, ...addedMonsters], id)),
});

const aboutAdded = { about: ({ added }: { added: { name: string } }) => added.name };

export const additionRules = {
  preparation: additionFields,
  additions: { fields: Object.keys(additionFields), addTo },
  acts: {
    addEntry: act<{ added: Draft<AddedEntry> }>(
      'addition',
      (session, { added }, { now }) =>
        withPrep(session, { addedEntries: upsert(session.prep.addedEntries, withId(added, session.prep, now)) }),
      aboutAdded,
    ),
    addMonster: act<{ added: Draft<AddedMonster> }>(
      'addition',
      (session, { added }, context) => {
        const addedMonsters = upsert(session.prep.addedMonsters, withId(added, session.prep, context.now));
        const next = withPrep(session, { addedMonsters });
        return rollHitPoints(next, contextFor(next, context));
      },
      aboutAdded,
    ),
    removeAddition: act<{ id: string }>('removal of an addition', (session, { id }) =>
      withPrep(session, {
        addedEntries: withoutId(session.prep.addedEntries, id),
        addedMonsters: withoutId(session.prep.addedMonsters, id),
      }),
    ),
    /** A run that is given the author's words again has no correction. */
    correct: act<{ area: AreaId; runs: Omit<Correction, 'entry'>[] }>(
      'correction',
      (session, { area, runs }) => {
        const { corrections: before } = session.prep;
        const corrections = runs.reduce((list, { was, place, now }) => {
          const at = list.findIndex((one) => one.entry === area && one.was === was && one.place === place);
          const fresh = now === was ? [] : [{ entry: area, place, was, now }];
          return at < 0 ? [...list, ...fresh] : list.toSpliced(at, 1, ...fresh);
        }, before);
        return isSameJson(corrections, before) ? session : withPrep(session, { corrections });
      },
      aboutArea,
    ),
  },
  afterRebuild: followRebuild,
} satisfies Rules<AdditionSession>;
