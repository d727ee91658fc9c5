import type { AppOf, Feature } from '../../ui/app';
import { opensDialog } from '../../ui/command';
import { systemRules } from './rules';
import { SystemDialog } from './system-dialog';

export const systemFeature = {
  rules: systemRules,
  commands: [
    {
      id: 'game-system',
      name: 'game system',
      does: 'Take the defaults of 5e, old-school or story games',
      menu: 'more',
      run: opensDialog(SystemDialog),
    },
  ],
} satisfies Feature<AppOf<typeof systemRules>>;
