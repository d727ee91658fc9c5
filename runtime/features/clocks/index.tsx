import { byId } from '../../contract/lookup';
import { plainText } from '../../contract/prose';
import type { AppOf, Feature } from '../../ui/app';
import { opensDialog } from '../../ui/command';
import { AddClock } from './add-clock';
import { ClockCard, Clocks } from './clocks';
import { clockRules } from './rules';

export const clocksFeature = {
  rules: clockRules,
  commands: [{ id: 'add-clock', name: 'add clock', menu: 'more', run: opensDialog(AddClock) }],
  slots: { panel: Clocks },
  prose: { clock: ({ clock }) => <ClockCard clock={clock} /> },
  blockWords: {
    clock(node, { clocks }) {
      const clock = byId(clocks, node.clock);
      return clock ? [clock.name, plainText(clock.note)] : [];
    },
  },
} satisfies Feature<AppOf<typeof clockRules>>;
