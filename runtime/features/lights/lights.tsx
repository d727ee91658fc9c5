import type { LightSource } from '../../contract/adventure';
import { Button, CrossButton, MenuItem } from '../../ui/button';
import { NameField, NumberField } from '../../ui/fields';
import { Row } from '../../ui/layout';
import { RowMenu } from '../../ui/row-menu';
import { useGame } from '../../ui/use-game';
import { useNow } from '../../ui/use-now';
import { isLow, timeLeft } from './flame';
import { lightRules } from './rules';
import { isPaused, leftOf, type Light } from './state';
import './lights.css';

function LightMenu({ light, left }: { light: Light; left: number }) {
  const { act } = useGame(lightRules);
  const { id, name, lit, isEffect, isRealTime } = light;
  const isGoing = lit && left > 0;
  const [stop, start] = isEffect ? ['suspend', left > 0 ? 'resume' : 'renew'] : ['put out', 'relight'];
  return (
    <RowMenu name={name} shown={light.shown} toggleShown={() => act({ type: 'toggleLightShown', light: id })}>
      <MenuItem onClick={() => act({ type: isGoing ? 'putOutLight' : 'relight', light: id })}>
        {isGoing ? stop : start}
      </MenuItem>
      {isRealTime && isGoing && (
        <MenuItem onClick={() => act({ type: isPaused(light) ? 'resumeLights' : 'pauseLights' })}>
          {isPaused(light) ? 'resume' : 'pause'} real time
        </MenuItem>
      )}
      <hr />
      <NameField label="Name" value={name} set={(name) => act({ type: 'nameLight', light: id, name })} />
      <NumberField
        label={isRealTime ? 'Minutes left' : 'Turns left'}
        value={isRealTime ? Math.ceil(left / 60) : left}
        least={0}
        set={(left) => act({ type: 'adjustLight', light: id, left })}
      />
    </RowMenu>
  );
}

function LightRow({ light }: { light: Light }) {
  const { act } = useGame(lightRules);
  const left = leftOf(light, useNow(light.since !== null));
  const rests = left > 0 && (!light.lit ? (light.isEffect ? 'suspended' : 'unlit') : isPaused(light) && 'paused');
  return (
    <li class="light" data-low={!rests && isLow(light, left)} data-rests={!!rests} data-effect={light.isEffect}>
      <LightMenu light={light} left={left} />
      {rests ? (
        <span class="hint">{rests}</span>
      ) : (
        <span class="light-wick">
          <span style={{ width: `${(100 * left) / light.turns}%` }} />
        </span>
      )}
      <span class="figures">{timeLeft(light, left)}</span>
      <CrossButton label={`remove ${light.name}`} onClick={() => act({ type: 'removeLight', light: light.id })} />
    </li>
  );
}

export function Lights({ sources }: { sources: LightSource[] }) {
  const { session, act } = useGame(lightRules);
  return (
    <>
      {sources.length > 0 && (
        <Row>
          {sources.map((source, i) => (
            <Button
              key={i}
              title={`Burns for ${'turns' in source ? `${source.turns} turns` : `${source.minutes} minutes of real time`}`}
              onClick={() => act({ type: 'addLight', ...source })}
            >
              + {source.name.toLowerCase()}
            </Button>
          ))}
        </Row>
      )}
      {session.lights.length > 0 && (
        <ul class="bare-list lights">
          {session.lights.map((light) => (
            <LightRow key={light.id} light={light} />
          ))}
        </ul>
      )}
    </>
  );
}
