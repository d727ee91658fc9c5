import type { Adventure, GameMap } from '../../contract/adventure';
import { byId } from '../../contract/lookup';
import { isUncovered } from '../../geometry/ground';
import { fighters } from '../fight/state';
import { fogOn } from '../map/rules/fog';
import { mapAspect } from '../map/rules/ground';
import { onMap } from '../map/rules/state';
import type { DrawnToken } from '../map/tokens';
import { hitPointsOf } from './follow-creatures';
import { markerId, widthOf, type TokenSession } from './state';
import { viewTokens } from './view';

/** A token or a marker, with what only the GM knows of it. */
export interface GmToken extends DrawnToken {
  /** What it is picked by: its creature's id, where it has one. */
  pick: string;
  /** In squares. */
  wide: number;
  isHidden: boolean;
  /** Whether it can be on the players' screen. */
  isSeen: boolean;
  /** Such as the players' name for it, "5/11 HP" and "prone". */
  details: string[];
  conditions: number;
}

export function gmTokensOn(map: GameMap, session: TokenSession, adventure: Adventure): GmToken[] {
  const fog = fogOn(session, map.id);
  const all = fighters(session);
  const own = onMap(session.tokens, map.id);
  const secrecy = ({ at, isHidden = false }: TokenSession['markers'][number]) => ({
    isHidden,
    isSeen: !isHidden && isUncovered(fog, mapAspect(adventure, map), at),
  });
  const markers = onMap(session.markers, map.id).map((marker): GmToken => {
    const id = markerId(marker.id);
    return { id, pick: id, label: marker.id, at: marker.at, wide: 1, details: [], conditions: 0, ...secrecy(marker) };
  });
  const creatures = viewTokens(own, 'name', map, session, adventure).flatMap((view): GmToken | [] => {
    const token = byId(own, view.id);
    if (!token || token.health === 'fled') return [];
    const points = hitPointsOf(session, token);
    const conditions = byId(all, token.creature)?.conditions.map(({ name }) => name) ?? [];
    return {
      ...view,
      ...secrecy(token),
      pick: token.creature ?? token.id,
      wide: widthOf(token, adventure),
      details: [
        ...(token.alias === token.name ? [] : [`“${token.alias}”`]),
        ...(points ? [`${points.hp}/${points.max} HP`] : []),
        ...conditions,
      ],
      conditions: conditions.length,
    };
  });
  return [...markers, ...creatures];
}

export const describeToken = ({ label, details, isHidden }: GmToken): string =>
  [label || 'The party', ...details, ...(isHidden ? ['hidden'] : [])].join(' · ');
