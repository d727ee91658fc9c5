import { Button, MenuItem } from '../../ui/button';
import { allCommands, isAvailable, runCommand } from '../../ui/command';
import { Menu } from '../../ui/menu';
import { Panel, PanelTitle } from '../../ui/panel';
import { useApp, useGame } from '../../ui/use-game';
import { useOpenEntry } from '../areas/reading';
import { whereabouts } from '../areas/rules';
import { Lights } from '../lights/lights';
import { checkWandering, nextTurn } from './commands';
import { areTurnsAway, rulesOf, wanderingIn } from './house-rules';
import { Notices } from './notices';
import { Steps } from './procedure';
import { turnRules } from './rules';
import { turnsSinceRest, turnsUntil } from './turn-acts';
import './turns.css';

function Coming() {
  const { adventure, session, act } = useGame(turnRules);
  const place = whereabouts(adventure, session, useOpenEntry()?.id);
  const check = turnsUntil(session.turn, wanderingIn(adventure, session, place).every);
  const { restEvery } = rulesOf(adventure, session);
  const rest = restEvery - turnsSinceRest(session);
  const coming = [check && `check in ${check}`, rest > 0 && `rest in ${rest}`].filter(Boolean);
  return (
    <>
      <span class="hint">{coming.join(' · ')}</span>
      {restEvery > 0 && rest <= 0 && (
        <Button title="A rest is due. Press when the party takes it." onClick={() => act({ type: 'rest' })}>
          rest
        </Button>
      )}
    </>
  );
}

function Options() {
  const app = useApp(turnRules);
  return (
    <Menu label="options" class="quiet turns-options">
      {allCommands(app)
        .filter((command) => command.menu === 'turns' && isAvailable(command, app))
        .map((command) => (
          <MenuItem key={command.id} onClick={() => command.run(app)}>
            {command.name}
          </MenuItem>
        ))}
    </Menu>
  );
}

/** What is left of the panel while the system keeps it away: its title in 5e, and any news. */
function TurnsAway() {
  const app = useApp(turnRules);
  const { system, notices } = useGame(turnRules).session;
  const isFolded = system?.name === '5e';
  if (!isFolded && notices.length === 0) return null;
  return (
    <section class="panel" data-open={notices.length > 0}>
      {isFolded && <PanelTitle title="Turns" open={false} toggle={() => runCommand(app, 'turns-and-lights')} />}
      {notices.length > 0 && <Notices />}
    </section>
  );
}

export function Turns() {
  const app = useApp(turnRules);
  const { adventure, session, act } = useGame(turnRules);
  if (areTurnsAway(session)) return <TurnsAway />;
  const { lights } = rulesOf(adventure, session);
  const aside = (
    <>
      <Coming />
      <Options />
    </>
  );
  return (
    <Panel id="turns" title="Turns" aside={aside}>
      <div class="turns">
        <output class="turns-counter heading" aria-label="Turn">
          {session.turn}
        </output>
        <Button strong class="turns-next" title="T" onClick={() => nextTurn(app)}>
          Next turn
        </Button>
        <Button onClick={() => checkWandering(app)}>check wandering</Button>
        <Button onClick={() => act({ type: 'turnBack' })}>turn -1</Button>
      </div>
      <Lights sources={lights} />
      <Notices />
      <Steps each="turn" />
    </Panel>
  );
}
