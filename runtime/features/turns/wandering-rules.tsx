import { useState } from 'preact/hooks';
import type { LocalWandering } from '../../contract/adventure';
import { byId, entryTitle } from '../../contract/lookup';
import { NumberField } from '../../ui/fields';
import { Row } from '../../ui/layout';
import { SelectField, type Choice } from '../../ui/select';
import { useGame } from '../../ui/use-game';
import { useOpenEntry } from '../areas/reading';
import { whereabouts } from '../areas/rules';
import { EVERYWHERE, placesRound, wanderingIn } from './house-rules';
import { turnRules } from './rules';
import { RuleGroup, TableChoice, TurnsBetween } from './rules-fields';

export function WanderingRules() {
  const open = useOpenEntry()?.id;
  const { adventure, session, act } = useGame(turnRules);
  const round = placesRound(adventure, whereabouts(adventure, session, open));
  const ruled = new Set(
    [...adventure.localWandering, ...(session.prep.houseRules.wandering ?? [])].map(({ id }) => id),
  );
  // It opens on the rules that the next check will use.
  const [place, setPlace] = useState(round.findLast((id) => ruled.has(id)) ?? EVERYWHERE);
  const levels = new Set(adventure.entries.map((entry) => entry.kind === 'area' && entry.under));
  const places = adventure.entries.filter(
    ({ id, kind }) => levels.has(id) || ruled.has(id) || (kind === 'area' && (id === open || round.includes(id))),
  );
  const { table, chance, die, every } = wanderingIn(adventure, session, byId(places, place)?.id ?? null);
  const set = (rules: Omit<LocalWandering, 'id'>) => act({ type: 'setWandering', place, rules });
  return (
    <RuleGroup title="Wandering checks">
      {places.length > 0 && (
        <SelectField
          label="Where"
          choices={[
            [EVERYWHERE, 'anywhere without rules of its own'],
            ...places.map((entry): Choice => [entry.id, entryTitle(entry)]),
          ]}
          value={place}
          set={setPlace}
        />
      )}
      <TableChoice
        label="Table"
        none="none: say only whether it hits"
        value={table}
        // A GM who picks a table expects it to be used.
        set={(table) => set({ table, ...(table && every === 0 && { every: 1 }) })}
      />
      <Row>
        <NumberField inline label="Chance" value={chance} least={0} most={die} set={(chance) => set({ chance })} />
        in
        <NumberField
          inline
          label="Die"
          value={die}
          least={1}
          set={(die) => set({ die, ...(chance > die && { chance: die }) })}
        />
        every
        <TurnsBetween label="Turns between checks" value={every} set={(every) => set({ every })} />
      </Row>
    </RuleGroup>
  );
}
