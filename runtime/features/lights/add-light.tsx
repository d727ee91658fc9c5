import { useState } from 'preact/hooks';
import type { LightSource } from '../../contract/adventure';
import { AddDialog } from '../../ui/add-dialog';
import type { Closes } from '../../ui/dialog';
import { Select, type Choice } from '../../ui/select';
import { useApp } from '../../ui/use-game';
import { lightRules } from './rules';

export const UNITS: Choice[] = [
  ['turns', 'turns'],
  ['minutes', 'real minutes'],
];

export const lightSource = (name: string, length: number, unit: string): LightSource =>
  unit === 'turns' ? { name, turns: length } : { name, minutes: length };

function AddBurning({ close, isEffect }: Closes & { isEffect: boolean }) {
  const { act } = useApp(lightRules).game;
  const [unit, setUnit] = useState('turns');
  return (
    <AddDialog
      title={isEffect ? 'Add an effect' : 'Add a light'}
      example={isEffect ? 'Invisibility' : 'Candle'}
      amount={{ label: 'Lasts', usual: 6, most: 9999 }}
      add={(name, length) => act({ type: 'addLight', isEffect, ...lightSource(name, length, unit) })}
      close={close}
    >
      <Select label="Counted in" choices={UNITS} value={unit} set={setUnit} />
    </AddDialog>
  );
}

export const AddLight = ({ close }: Closes) => <AddBurning close={close} isEffect={false} />;

export const AddEffect = ({ close }: Closes) => <AddBurning close={close} isEffect />;
