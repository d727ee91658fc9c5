import type { GameSystem } from '../../../runtime/contract/adventure';
import type { Reading } from '../../build/reading';
import { Choice } from './choice';
import type { Chooser } from './chooser';

const NAMES: Record<GameSystem, string> = { '5e': '5e', 'old-school': 'Old-school', story: 'Story' };

export function SystemChoice({ reading: { system }, chooser }: { reading: Reading; chooser: Chooser }) {
  if (!system) return null;
  return (
    <li>
      <b>
        {NAMES[system.name]} rules{system.isInferred && ', going by the text'}
      </b>
      <Choice
        label="System"
        value={chooser.choices.system ?? system.name}
        options={Object.entries(NAMES)}
        onChoose={(name) => chooser.choose({ system: name })}
      />
    </li>
  );
}
