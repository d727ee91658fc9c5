import { useLayoutEffect, useRef } from 'preact/hooks';
import { byId } from '../../contract/lookup';
import { Button } from '../../ui/button';
import { Row } from '../../ui/layout';
import { Slot } from '../../ui/slot';
import { useApp, useGame } from '../../ui/use-game';
import { actorOf, layOutStatBlock, openBlocksOf, openStatBlock } from '../monsters/open-blocks';
import { Steps } from '../turns/procedure';
import { Blows } from './blows';
import { Conditions } from './conditions';
import { FightMenu } from './fight-menu';
import { actingPlace } from './order';
import { PickedMenu } from './picked-menu';
import { usePicking } from './picking';
import { Roster } from './roster';
import { fightRules } from './rules';
import { moraleIn } from './scores';
import { fightWith } from './starting';
import { fighters, typedStatsOf, type Fight as Running } from './state';
import { Strangers } from './strangers';
import { TypedStats } from './typed-stats';
import './fight.css';

const KEYS = 'Space picks · a number hits · C condition · A next';

export function Fight({ fight }: { fight: Running }) {
  const app = useApp(fightRules);
  const { adventure, session, act } = useGame(fightRules);
  const panel = useRef<HTMLElement>(null);
  const all = fighters(session);
  const picking = usePicking(all);
  const now = actingPlace(session);
  const find = (selector: string) => panel.current?.querySelector<HTMLElement>(selector);
  // Morale is for those who are picked, or else for the first who have a score.
  const [wavering] = [...picking.targets, ...all].flatMap(({ foe, isOut }) => {
    const morale = foe && !isOut && moraleIn(session, byId(adventure.monsters, foe.monster));
    return morale ? { ...foe, ...morale } : [];
  });
  const rollMorale = () => wavering && act({ type: 'rollMorale', monster: wavering.monster, kind: wavering.kind });
  const isWon = fight.foes.length > 0 && all.every(({ side, isOut }) => side === 'party' || isOut);
  const unstatted = fight.foes.find(({ kind, written }) => written === null && !typedStatsOf(session, kind));
  // A crowd scrolls by itself.
  useLayoutEffect(() => find('.fighter[aria-current="true"]')?.scrollIntoView({ block: 'nearest' }), [now?.id]);

  const actor = now?.isSide ? null : now?.fighters[0]?.foe;
  useLayoutEffect(() => {
    if (!actor?.monster) return;
    layOutStatBlock(app, actor.monster);
    actorOf(app).value = { monster: actor.monster, name: actor.name };
    return () => (actorOf(app).value = null);
  }, [app, actor?.monster, actor?.name]);

  // The stat blocks that were laid out for it are put away with it.
  const latest = useRef(fight);
  latest.current = fight;
  useLayoutEffect(
    () => () => {
      openBlocksOf(app).value = openBlocksOf(app).value.filter(
        (id) => !latest.current.foes.some(({ monster }) => monster === id),
      );
    },
    [app],
  );

  function press(event: KeyboardEvent): void {
    const { key, target } = event;
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      (target instanceof HTMLInputElement && target.type !== 'checkbox')
    )
      return;
    const monster = all.find(({ id }) => id === picking.cursor)?.foe?.monster;
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    const picks = [...(panel.current?.querySelectorAll<HTMLElement>('.fighter-pick') ?? [])];
    const here = picks.findIndex(
      (pick) => pick === target || (!picks.includes(target as HTMLElement) && pick.closest('[data-cursor="true"]')),
    );
    // The key goes on to be typed in the field.
    if (/^[-=\d]$/.test(key)) return find('.fight-amount')?.focus();
    if (step) picks.at((here + step) % picks.length)?.focus();
    else if (key.toLowerCase() === 'c') find('.fight-condition')?.click();
    else if (key.toLowerCase() === 'm') rollMorale();
    else if (key === 'Enter' && picks[here] === target && monster) openStatBlock(app, monster);
    else if (key === 'Escape' && picking.ticked.length > 0) picking.done();
    else return;
    event.preventDefault();
  }
  return (
    <section ref={panel} class="panel fight" aria-label="Fight" onKeyDown={press}>
      <div class="panel-title">
        <h2 class="heading">
          Round <output aria-label="Round">{fight.round}</output>
        </h2>
        <Button
          strong={!isWon}
          class="fight-next"
          aria-label="next in the fight"
          title="Advance (A)"
          onClick={() => act({ type: 'passTurn' })}
        >
          next
        </Button>
        <FightMenu />
        <Button
          strong={isWon}
          quiet={!isWon}
          aria-label="end the fight"
          title="Shift+X"
          onClick={() => act({ type: 'endFight' })}
        >
          end
        </Button>
      </div>
      <Slot name="fightButtons" />
      <Steps each="round" round={fight.round} />
      <Roster picking={picking} />
      <Strangers bring={(from) => fightWith(app, from)} />
      {unstatted && <TypedStats key={unstatted.kind} kind={unstatted.kind} />}
      {all.length > 0 && (
        <>
          <Blows picking={picking} />
          <Row>
            <Conditions picking={picking} />
            <PickedMenu picking={picking} />
            {wavering && (
              <Button title={`${wavering.kind} (M)`} aria-label={`${wavering.kind} morale`} onClick={rollMorale}>
                morale ({wavering.score})
              </Button>
            )}
          </Row>
        </>
      )}
      <p class="fight-news" role="status">
        <span class="unseen">{now?.name} to act. </span>
        {fight.news}
      </p>
      {!fight.news && <p class="hint fight-keys">{KEYS}</p>}
    </section>
  );
}
