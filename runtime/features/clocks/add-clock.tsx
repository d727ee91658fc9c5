import { AddDialog } from '../../ui/add-dialog';
import type { Closes } from '../../ui/dialog';
import { useApp } from '../../ui/use-game';
import { clockRules, MOST_SEGMENTS } from './rules';

export function AddClock({ close }: Closes) {
  const { act } = useApp(clockRules).game;
  return (
    <AddDialog
      title="Add a clock"
      example="The guards close in"
      amount={{ label: 'Segments', usual: 4, most: MOST_SEGMENTS }}
      add={(name, segments) => act({ type: 'addClock', name, segments })}
      close={close}
    />
  );
}
