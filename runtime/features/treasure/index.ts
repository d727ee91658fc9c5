import type { AppOf, Feature } from '../../ui/app';
import { opensDialog } from '../../ui/command';
import { drawAmount } from './amount';
import { treasureRules } from './rules';
import { TakeWords, TreasureDialog, TreasurePanel } from './treasure';

export const treasureFeature = {
  rules: treasureRules,
  commands: [
    {
      id: 'treasure',
      name: 'treasure',
      does: 'The party’s loot and XP, with shares',
      menu: 'more',
      run: opensDialog(TreasureDialog),
    },
  ],
  slots: { panel: TreasurePanel, selectionButtons: TakeWords },
  prose: { element: drawAmount },
} satisfies Feature<AppOf<typeof treasureRules>>;
