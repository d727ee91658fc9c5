import { characterId } from '../../contract/ids';
import { byId } from '../../contract/lookup';
import { Button } from '../../ui/button';
import { useGame } from '../../ui/use-game';
import { MonsterLink } from '../monsters/mention';
import { Tracker, trackersFor } from '../monsters/tracker';
import { talliesOf } from '../monsters/trackers';
import { actingPlace, orderOf, type Place } from './order';
import { focusPick, type Picking } from './picking';
import { nameForPlayers } from './player-view';
import { fightRules } from './rules';
import { armourOf } from './scores';
import { typedStatsOf, type Fighter } from './state';

function Initiative({ place: { id, name, initiative } }: { place: Place }) {
  const { session, act } = useGame(fightRules);
  if (session.initiative.isOff) return null;
  function set(input: HTMLInputElement): void {
    const value = Number(input.value.trim().replace(',', '.') || NaN);
    if (!Number.isFinite(value)) input.value = String(initiative ?? '');
    else if (value !== initiative) act({ type: 'setInitiative', id, value });
  }
  return (
    <input
      key={initiative}
      class="fighter-initiative figures"
      aria-label={`${name} initiative`}
      title="Initiative"
      inputMode="numeric"
      defaultValue={initiative ?? ''}
      onFocus={(event) => event.currentTarget.select()}
      onBlur={(event) => set(event.currentTarget)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== 'Escape') return;
        event.preventDefault();
        if (event.key === 'Escape') event.currentTarget.value = '';
        event.currentTarget.blur();
        focusPick();
      }}
    />
  );
}

interface RowProps {
  fighter: Fighter;
  /** Where it has a place of its own in the order. */
  place?: Place;
  isActing?: boolean;
  picking: Picking;
}

function FighterRow({ fighter, place, isActing = false, picking }: RowProps) {
  const { adventure, session, act } = useGame(fightRules);
  const { id, name, foe, creature, conditions } = fighter;
  const ac = foe
    ? armourOf(byId(adventure.monsters, foe.monster)) || typedStatsOf(session, foe.kind)?.ac
    : session.characters.find((who) => characterId(who) === id)?.ac;

  const alias = nameForPlayers(fighter);
  return (
    <li
      class="fighter"
      data-side={fighter.side}
      data-out={fighter.isOut}
      data-cursor={picking.cursor === id}
      aria-current={isActing}
      onFocusIn={() => picking.point(id)}
      onClick={({ target }) =>
        target instanceof Element && !target.closest('input, button, [role=button]') && picking.toggle([id])
      }
    >
      {place && <Initiative place={place} />}
      <input
        class="fighter-pick"
        type="checkbox"
        aria-label={`pick ${name}`}
        checked={picking.ticked.includes(id)}
        onChange={() => picking.toggle([id])}
      />
      <span class="fighter-about">
        <span class="fighter-name">
          {foe?.monster ? <MonsterLink monster={foe.monster}>{name}</MonsterLink> : name}
        </span>
        {alias !== name && (
          <span class="hint" title="As the players see it">
            {alias}
          </span>
        )}
        {fighter.hasLeft && <span class="hint">fled</span>}
        {conditions.map((one) => (
          <button
            key={one.name}
            class="condition"
            aria-label={`end ${one.name} on ${name}`}
            title={`${one.rounds ? `Rounds left: ${one.rounds}. ` : ''}Click to end it.`}
            onClick={() => act({ type: 'removeCondition', id, name: one.name })}
          >
            {one.name} {one.rounds && <b class="figures">{one.rounds}</b>}
          </button>
        ))}
        {trackersFor(talliesOf(session, fighter))}
      </span>
      {ac && <span class="hint figures fighter-ac">AC {ac}</span>}
      {creature ? (
        <Tracker creature={creature} />
      ) : (
        <span
          class="hint figures fighter-taken"
          title="No HP are given, so this is the damage taken. Type =8 below to give it 8 HP."
        >
          {fighter.taken > 0 ? `−${fighter.taken}` : foe && '?'}
        </span>
      )}
    </li>
  );
}

export function Roster({ picking }: { picking: Picking }) {
  const { session } = useGame(fightRules);
  const now = actingPlace(session)?.id;
  return (
    <ol class="bare-list roster" aria-label="Order of the fight">
      {orderOf(session).map((place) => {
        const { id, name, fighters } = place;
        if (!place.isSide && fighters[0])
          return <FighterRow key={id} fighter={fighters[0]} place={place} isActing={id === now} picking={picking} />;
        const standing = fighters.filter(({ isOut }) => !isOut).map((one) => one.id);
        return (
          <li key={id} class="roster-side" aria-current={id === now}>
            <div class="roster-side-title">
              <Initiative place={place} />
              <strong class="grow">{name}</strong>
              {standing.length > 1 && (
                <Button quiet aria-label={`pick all: ${name}`} onClick={() => picking.toggle(standing)}>
                  pick all
                </Button>
              )}
            </div>
            <ul class="bare-list">
              {fighters.map((one) => (
                <FighterRow key={one.id} fighter={one} picking={picking} />
              ))}
            </ul>
          </li>
        );
      })}
    </ol>
  );
}
