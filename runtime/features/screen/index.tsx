import type { AppOf, Feature } from '../../ui/app';
import { screenCommands } from './commands';
import { feedPlayers } from './feed-players';
import { Picture } from './picture';
import { ping } from './ping';
import { PopupAlert } from './popup-alert';
import { GmQuote, ReadAloud } from './read-aloud';
import { Reminder } from './reminder';
import { screenRules } from './rules';
import { SendSelection } from './send-selection';

export const screenFeature = {
  rules: screenRules,
  commands: screenCommands,
  slots: {
    alerts: PopupAlert,
    overlay: Reminder,
    selectionButtons: SendSelection,
  },
  prose: {
    readAloud: (node, draw) => <ReadAloud text={node}>{node.children.map(draw)}</ReadAloud>,
    gmQuote: (node, draw) => <GmQuote text={node}>{node.children.map(draw)}</GmQuote>,
    image: (node) => <Picture image={node} />,
  },
  blockWords: { image: ({ alt, credit }) => [alt, credit] },
  mapTools: [ping],
  start: feedPlayers,
} satisfies Feature<AppOf<typeof screenRules>>;
