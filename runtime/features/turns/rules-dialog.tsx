import type { Procedure } from '../../contract/adventure';
import { byId } from '../../contract/lookup';
import { Button, CrossButton } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { NameField, NumberField } from '../../ui/fields';
import { Row } from '../../ui/layout';
import { Select, SelectField, type Choice } from '../../ui/select';
import { useGame } from '../../ui/use-game';
import { lightSource, UNITS } from '../lights/add-light';
import { rulesOf } from './house-rules';
import { chosenProcedure } from './procedures';
import { turnRules } from './rules';
import { RuleGroup, TableChoice, TurnsBetween } from './rules-fields';
import { WanderingRules } from './wandering-rules';
import './rules-dialog.css';

function LightSources() {
  const { adventure, session, act } = useGame(turnRules);
  const { lights } = rulesOf(adventure, session);
  const set = (changed: typeof lights) => act({ type: 'setRules', rules: { lights: changed } });
  return (
    <RuleGroup title="Lights">
      {lights.map((light, i) => {
        const [unit, length] = 'turns' in light ? ['turns', light.turns] : ['minutes', light.minutes];
        const change = (name: string, length: number, unit: string) =>
          set(lights.with(i, lightSource(name, length, unit)));
        const { name } = light;
        return (
          <div key={i} class="row rules-light">
            <NameField
              inline
              label={`Name of light ${i + 1}`}
              value={name}
              set={(name) => change(name, length, unit)}
            />
            <NumberField
              inline
              label={`${name} lasts`}
              value={length}
              least={1}
              set={(length) => change(name, length, unit)}
            />
            <Select
              label={`${name} is counted in`}
              choices={UNITS}
              value={unit}
              set={(unit) => change(name, length, unit)}
            />
            <CrossButton label={`drop ${name}`} onClick={() => set(lights.toSpliced(i, 1))} />
          </div>
        );
      })}
      <Row>
        <Button onClick={() => set([...lights, { name: 'Candle', turns: 6 }])}>+ kind of light</Button>
      </Row>
    </RuleGroup>
  );
}

const BY_PLACE = '/place';
const NONE = '/none';

function ProcedureChoice({ each }: { each: Procedure['each'] }) {
  const { adventure, session, act } = useGame(turnRules);
  const procedures = adventure.procedures.filter((procedure) => procedure.each === each);
  if (procedures.length === 0) return null;
  const chosen = chosenProcedure(session, each)?.procedure;
  const choose = (id: string) =>
    act({ type: 'followProcedure', each, ...(id !== BY_PLACE && { procedure: id === NONE ? null : id }) });
  return (
    <SelectField
      label={`Steps of a ${each}`}
      choices={[
        [BY_PLACE, 'as the file has it'],
        ...procedures.map(({ id, name }): Choice => [id, name]),
        [NONE, 'none'],
      ]}
      value={chosen === null ? NONE : (byId(procedures, chosen)?.id ?? BY_PLACE)}
      set={choose}
    />
  );
}

export function RulesDialog({ close }: { close: () => void }) {
  const { adventure, session, act } = useGame(turnRules);
  const { restEvery, reactions } = rulesOf(adventure, session);
  const isChanged = Object.keys(session.prep.houseRules).length > 0;
  const buttons = (
    <>
      <Button aria-disabled={!isChanged} onClick={() => isChanged && act({ type: 'dropHouseRules' })}>
        use the file’s rules
      </Button>
      <Button strong onClick={close}>
        done
      </Button>
    </>
  );
  return (
    <Dialog title="House rules" onClose={close} buttons={buttons}>
      <div class="dialog-form rules">
        <WanderingRules />
        <LightSources />
        <RuleGroup title="At the table">
          <Row>
            A rest is due every
            <TurnsBetween
              label="Turns between rests"
              value={restEvery}
              set={(restEvery) => act({ type: 'setRules', rules: { restEvery } })}
            />
          </Row>
          <TableChoice
            label="Reactions"
            none="2d6, hostile to friendly"
            value={reactions}
            set={(reactions) => act({ type: 'setRules', rules: { reactions } })}
          />
          <ProcedureChoice each="turn" />
          <ProcedureChoice each="round" />
        </RuleGroup>
      </div>
    </Dialog>
  );
}
