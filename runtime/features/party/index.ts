import type { AppOf, Feature } from '../../ui/app';
import { opensDialog } from '../../ui/command';
import { lastParty } from './last-party';
import { RememberParty } from './party';
import { PartyDialog } from './party-dialog';
import { partyRules } from './rules';

export const partyFeature = {
  rules: partyRules,
  commands: [
    {
      id: 'the-party',
      name: 'the party',
      does: 'List the characters in marching order',
      menu: 'more',
      run: opensDialog(PartyDialog),
    },
    {
      id: 'use-the-last-party',
      name: 'use the last party',
      does: 'Bring in the characters last used in this browser',
      menu: 'more',
      available: ({ game }) => game.session.value.characters.length === 0 && lastParty().length > 0,
      run: ({ game }) => game.act({ type: 'addCharacters', characters: lastParty() }),
    },
  ],
  slots: { overlay: RememberParty },
} satisfies Feature<AppOf<typeof partyRules>>;
