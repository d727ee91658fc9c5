import type { ComponentChildren } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Monster } from '../../contract/adventure';
import { statBlockGroupId } from '../../contract/ids';
import { byId, entryTitle } from '../../contract/lookup';
import type { Prose } from '../../contract/prose';
import { CrossButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Credit } from '../../ui/credit';
import { Text } from '../../ui/prose';
import { Slot } from '../../ui/slot';
import { useApp, useGame } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { EntryContext } from '../areas/entry-context';
import { EntryLink } from '../areas/entry-link';
import { Roller } from '../dice/dice';
import { GroupTrackers } from './group-trackers';
import { actorOf, openBlocksOf } from './open-blocks';
import { monsterRules } from './rules';
import { trackersFor } from './tracker';
import { appearsIn, talliesOf } from './trackers';
import './stat-block.css';

function Places({ monster }: { monster: string }) {
  const { entries } = useApp().game.adventure;
  const areas = useMemo(
    () => entries.filter((entry) => entry.kind === 'area' && appearsIn(entry, monster)),
    [entries, monster],
  );
  const here = useContext(EntryContext);
  if (areas.every((area) => area === here)) return null;
  return (
    <p class="hint stat-block-places">
      Appears in{' '}
      {areas.map((area, i) => [
        i > 0 && ', ',
        <EntryLink key={area.id} entry={area.id}>
          {entryTitle(area)}
        </EntryLink>,
      ])}
    </p>
  );
}

/** The six ability scores get a row to themselves, as does an opening line such as "Medium fey". */
function rowsOf(fields: Monster['fields']): Monster['fields'][] {
  const scores = fields.findIndex(({ label }, i) => /^str$/i.test(label) && /^cha$/i.test(fields[i + 5]?.label ?? ''));
  const cuts = [0, ...(fields[0]?.label ? [] : [1]), ...(scores < 0 ? [] : [scores, scores + 6])];
  return cuts.map((cut, i) => fields.slice(cut, cuts[i + 1])).filter((row) => row.length > 0);
}

const live = (prose: Prose): ComponentChildren => <Text prose={prose} />;

export const fieldRows = (fields: Monster['fields'], draw = live) =>
  rowsOf(fields).map((row) => (
    <dl>
      {row.map(({ label, value }, i) => (
        <div key={i}>
          <dt>{label}</dt> <dd>{draw(value)}</dd>
        </div>
      ))}
    </dl>
  ));

export const abilityRows = (abilities: Monster['abilities'], draw = live) =>
  abilities.map((ability) => <div class="stat-block-ability">{draw(ability)}</div>);

/** The tray is short, so there a long block opens with its armour, HP and actions. */
function rowsFor({ fields, abilities, facts }: Monster, isInTray?: boolean) {
  const first = facts?.firstAction;
  if (!isInTray || first === undefined) return [fieldRows(fields), abilityRows(abilities)];
  return [
    fieldRows(fields.filter(({ role }) => role)),
    abilityRows(abilities.slice(first)),
    fieldRows(fields.filter(({ role }) => !role)),
    abilityRows(abilities.slice(0, first)),
  ];
}

function StatBlock({
  monster: id,
  isInTray,
  children,
}: {
  monster: string;
  isInTray?: boolean;
  children?: ComponentChildren;
}) {
  const { adventure, session } = useGame(monsterRules);
  const actor = useWatched(actorOf(useApp()));
  const monster = byId(adventure.monsters, id);
  if (!monster) return null;
  const isActing = actor?.monster === id;
  const tallies = talliesOf(session, { id: statBlockGroupId(id), name: monster.name });
  return (
    <Card
      class="stat-block"
      aria-label={`${monster.name} stat block`}
      data-acting={isActing}
      title={monster.name}
      aside={
        <>
          <Slot name="statBlockButtons" monster={monster} />
          {children}
        </>
      }
    >
      {tallies.length > 0 && <div class="row stat-block-tallies">{trackersFor(tallies)}</div>}
      <Roller.Provider value={isActing ? actor.name : monster.name}>{rowsFor(monster, isInTray)}</Roller.Provider>
      <Places monster={id} />
      <Credit id={monster.credit} />
      {monster.art && <Text prose={[monster.art]} />}
    </Card>
  );
}

/** A stat block where it was written. */
export function PlacedStatBlock({ monster }: { monster: string }) {
  return (
    <StatBlock monster={monster}>
      <GroupTrackers node={{ type: 'statblock', monster }} />
    </StatBlock>
  );
}

/** The open stat blocks. They rise from the foot of the column, so the text stays where it is. */
export function StatBlockTray() {
  const app = useApp();
  const open = useWatched(openBlocksOf(app));
  if (open.length === 0) return null;
  return (
    <div class="tray prose">
      {open.map((id) => (
        <StatBlock key={id} monster={id} isInTray>
          <CrossButton
            label="close"
            title="Close (Escape closes all)"
            onClick={() => (openBlocksOf(app).value = open.filter((other) => other !== id))}
          />
        </StatBlock>
      ))}
    </div>
  );
}
