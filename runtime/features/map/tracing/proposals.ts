import type { GameMap, Point, Polygon } from '../../../contract/adventure';
import type { AreaId } from '../../../contract/ids';
import { isSameJson } from '../../../core/same-json';
import { Watched } from '../../../core/watched';
import { encloses } from '../../../geometry/polygon';
import { SURE, type Traced } from '../../../trace/tracer';
import type { App } from '../../../ui/app';
import { perApp } from '../../../ui/per-app';
import { useApp, useGame, withRules } from '../../../ui/use-game';
import { useWatched } from '../../../ui/use-watched';
import { mapRules } from '../rules';
import type { Showing } from '../rules/fog';
import { mapOf, pinsOn } from '../rules/pins';
import { shapesOf, tracedShapesOf } from '../rules/shapes';
import { workspaceOf } from '../workspace';

/** An outline on offer. It is no part of the session, so it is never saved and can't reach the players. */
export interface Proposal {
  area: string;
  /** Where the pin was. A proposal lapses when its pin moves. */
  pin: Point;
  traced: Traced | 'waiting' | 'no walls';
}

interface Offers {
  all: Watched<Proposal[]>;
  /** The area whose proposal the buttons act on. */
  chosen: Watched<string | null>;
}

const offersByMap = perApp(() => new Map<string, Offers>());

function offersOn(app: App, map: string): Offers {
  const maps = offersByMap(app);
  const offers = maps.get(map) ?? { all: new Watched<Proposal[]>([]), chosen: new Watched<string | null>(null) };
  maps.set(map, offers);
  return offers;
}

export const outlineOf = ({ traced }: Proposal) => (typeof traced === 'string' ? null : traced.outline);
export const isUnsure = ({ traced }: Proposal) => typeof traced !== 'string' && traced.confidence < SURE;

/** The map's proposals that still stand, and what can be done with them. */
export function useProposals(map: GameMap) {
  const { adventure, session, act } = useGame(mapRules);
  const { all, chosen } = offersOn(useApp(mapRules), map.id);
  const pins = pinsOn(adventure, session.prep, map);
  const isShapeless = (area: string) => !shapesOf(session.prep, map, area).length;
  const proposals = useWatched(all).filter(({ area, pin }) => isSameJson(pins.get(area), pin) && isShapeless(area));
  const chosenArea = useWatched(chosen);

  return {
    pins,
    proposals,
    chosen: proposals.find(({ area }) => area === chosenArea) ?? proposals[0],
    choose: (area: string) => (chosen.value = area),
    drop: (dropped: Proposal[]) => (all.value = all.value.filter((proposal) => !dropped.includes(proposal))),
    /** Queues those of the areas that have a pin and no shape. */
    propose: (areas: string[]) => {
      const asked = [...pins].filter(([area]) => areas.includes(area) && isShapeless(area));
      const others = all.value.filter(({ area }) => !areas.includes(area));
      all.value = [...others, ...asked.map(([area, pin]) => ({ area, pin, traced: 'waiting' as const }))];
      chosen.value = asked[0]?.[0] ?? chosen.value;
    },
    settle: (waiting: Proposal, traced: Traced | null) => {
      all.value = all.value.map((one) => (one === waiting ? { ...one, traced: traced ?? 'no walls' } : one));
    },
    /** Their shapes then hide the proposals, which an undo brings back. */
    accept: (accepted: Proposal[]) => {
      const shapes = accepted.flatMap((proposal) => {
        const outline = outlineOf(proposal);
        return outline ? [{ area: proposal.area, polygons: [outline] }] : [];
      });
      if (shapes.length) act({ type: 'setShapes', map: map.id, shapes });
    },
  };
}

/** The outline that an area with no shape has waiting: traced in the page, or else doubtfully when it was built. */
export function waitingOutline(app: App, area: AreaId): { outline: Polygon[]; isSure: boolean } | null {
  const { adventure, session } = withRules(app, mapRules).game;
  const { prep } = session.value;
  const map = mapOf(adventure, prep, area);
  if (!map || shapesOf(prep, map, area).length > 0) return null;
  const pin = pinsOn(adventure, prep, map).get(area);
  const proposal = offersOn(app, map.id).all.value.find((one) => one.area === area && isSameJson(one.pin, pin));
  const outline = proposal && outlineOf(proposal);
  if (outline) return { outline: [outline], isSure: !isUnsure(proposal) };
  const traced = tracedShapesOf(prep, map, area);
  return traced.length > 0 ? { outline: traced, isSure: false } : null;
}

/** What to uncover for an area, or null where the GM must be asked first. This then asks, and `show` gets the answer. */
export function showingOrAsk(app: App, area: AreaId, show: (showing: Showing) => void): Showing | null {
  const waiting = waitingOutline(app, area);
  if (!waiting) return { area };
  if (waiting.isSure) return { area, outline: waiting.outline };
  workspaceOf(app).asking.value = { area, show };
  return null;
}

export const holds = (proposal: Proposal, at: Point): boolean => encloses(outlineOf(proposal) ?? [], at);
