import './bestiary.css';
import { useState } from 'preact/hooks';
import type { Reading } from '../../build/reading';
import type { Chooser } from '../choices/chooser';
import { ExtraMonsters } from './extra-monsters';
import { KeptFiles } from './kept-files';

interface Props {
  reading: Reading;
  chooser: Chooser;
  rebuild: () => void;
}

export function Bestiary({ reading, chooser, rebuild }: Props) {
  const { kept, statless } = reading.bestiary;
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="bestiary">
      {statless.length > 0 && (
        <p role="group" aria-label="Names with no stats">
          <b>No stats for:</b> {statless.join(', ')}.{' '}
          <span>Each can still join a fight, with HP and AC typed once. Or bring a bestiary that has them.</span>
        </p>
      )}
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>Bestiary{kept !== null && `: ${kept}`}</summary>
        {isOpen && (
          <>
            <KeptFiles name={kept} onChange={rebuild} />
            <ExtraMonsters reading={reading} chooser={chooser} />
          </>
        )}
      </details>
    </div>
  );
}
