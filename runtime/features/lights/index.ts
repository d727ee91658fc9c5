import type { AppOf, Feature } from '../../ui/app';
import { opensDialog } from '../../ui/command';
import { AddEffect, AddLight } from './add-light';
import { LightWatch } from './light-watch';
import { lightRules } from './rules';

export const lightsFeature = {
  rules: lightRules,
  commands: [
    {
      id: 'add-effect',
      name: 'add effect',
      does: 'Count down a spell or the like',
      menu: 'turns',
      run: opensDialog(AddEffect),
    },
    {
      id: 'add-light',
      name: 'add light',
      does: 'Light something new',
      menu: 'turns',
      run: opensDialog(AddLight),
    },
  ],
  slots: { overlay: LightWatch },
} satisfies Feature<AppOf<typeof lightRules>>;
