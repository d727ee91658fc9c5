import * as v from 'valibot';
import type { Adventure } from '../../contract/adventure';
import { holds } from '../../contract/id-schemas';
import { byId } from '../../contract/lookup';
import { finite, listOf, point } from '../../contract/schema';
import type { SessionWith } from '../../core/session';
import type { FightSession } from '../fight/state';
import { markerFields } from '../map/rules/markers';

/** A token outlasts its fight, so it keeps what it last knew of its creature. */
const token = v.object({
  /** The players get this id, so it is random. */
  id: v.string(),
  /** Null once the fight is over for one that lasted only as long as the fight. */
  creature: v.nullable(holds.creature),
  map: holds.map,
  at: point,
  isHidden: v.boolean(),
  name: v.string(),
  /** What the players call it. */
  alias: v.string(),
  /** Its name less its number. */
  kind: v.string(),
  monster: v.nullable(holds.monster),
  written: v.nullable(v.union([finite, v.string()])),
  side: v.picklist(['party', 'foes']),
  health: v.picklist(['well', 'bloodied', 'down', 'fled']),
});

export type Token = v.InferOutput<typeof token>;

export const tokenFields = {
  ...markerFields,
  tokens: listOf(token),
  /** Null until the GM says: the grid is then drawn only for one-inch squares. */
  isGridDrawn: v.optional(v.nullable(v.boolean()), null),
};

export type TokenSession = SessionWith<typeof tokenFields> & FightSession;

/** A marker's id among the tokens. No random id has a slash. */
export const markerId = (label: string): string => `/${label}`;

export const isGridDrawn = (session: TokenSession): boolean => session.isGridDrawn ?? session.camera.mode === 'inch';

/** How many squares across it is. A tiny creature takes a whole one, so that its token can be read. */
export const widthOf = ({ monster }: Pick<Token, 'monster'>, { monsters }: Adventure): number =>
  Math.max(1, byId(monsters, monster)?.facts?.size ?? 1);
