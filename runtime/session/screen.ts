import * as v from 'valibot';
import { forPlayers, PLAYER_TAGS, type PlayerText } from '../contract/player-text';
import type { ImageNode, ReadAloudNode } from '../contract/prose';
import { act } from './act';
import type { Session } from './session';

export const playerText: v.GenericSchema<PlayerText> = v.array(
  v.lazy(() =>
    v.union([v.string(), v.object({ type: v.literal('element'), tag: v.picklist(PLAYER_TAGS), children: playerText })]),
  ),
);

export const handout = v.object({ media: v.string(), credit: v.string() });

/** What the GM has put on the players' screen. */
const screen = v.object({
  map: v.optional(v.nullable(v.string()), null),
  image: v.optional(v.nullable(handout), null),
  text: v.optional(v.nullable(playerText), null),
});

export const screenFields = { screen: v.optional(screen, {}) };

const showing = (session: Session, change: Partial<Session['screen']>): Session => ({
  ...session,
  screen: { ...session.screen, ...change },
});

export const screenActs = {
  sendText: act<{ text: ReadAloudNode }>('to players', (session, { text }) =>
    showing(session, { text: forPlayers(text.children) }),
  ),
  clearText: act('clear text', (session) => showing(session, { text: null })),
  // The alt text stays behind: it is often the GM's name for the thing.
  sendImage: act<{ image: ImageNode }>('to players', (session, { image: { media, credit, isMap } }) =>
    media && !isMap ? showing(session, { image: { media, credit } }) : session,
  ),
  backToMap: act('back to map', (session) => showing(session, { image: null })),
};
