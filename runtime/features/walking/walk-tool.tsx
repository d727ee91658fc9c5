import type { GameMap, Point } from '../../contract/adventure';
import { uncovering } from '../../geometry/ground';
import { NumberField } from '../../ui/fields';
import {
  nearest,
  pixelsApart,
  type Drag,
  type MapTool,
  type Pointer,
  type Scene,
  type ToolInUse,
} from '../../ui/map-tool';
import { useApp, useGame } from '../../ui/use-game';
import { readingOf } from '../areas/reading';
import { pinsOn } from '../map/rules/pins';
import { workspaceOf } from '../map/workspace';
import { partyOn } from '../map/rules/markers';
import { areaAt, CELL, pointOf, type FloorPlan } from './floor-plan';
import { sightReach, walkingRules } from './rules';
import { planFrom, startWalk, walkingOf, type WalkingApp } from './surroundings';
import { Walk } from './walk';

/** In pixels: the party's marker is a ring round the pin that it may stand on. */
const RING = 16;

function dragParty(app: WalkingApp, map: GameMap, from: Point, click: () => void): Drag {
  const { carried, offer } = walkingOf(app);
  const { wetPaint } = workspaceOf(app);
  // The plan takes a moment to make, so a mere click doesn't ask for it.
  let walking: { plan: FloorPlan; walk: Walk } | undefined;
  function follow({ at }: Pointer): void {
    const plan = walking?.plan ?? planFrom(app, map, from);
    if (!plan) return;
    walking ??= { plan, walk: startWalk(app, plan, from) };
    walking.walk.goTowards(at);
  }
  function cancel(): void {
    carried.value = null;
    wetPaint.value = [];
  }
  return {
    move(pointer) {
      follow(pointer);
      if (!walking) return;
      carried.value = pointOf(walking.walk.at);
      wetPaint.value = walking.walk.sight.ground().map(uncovering);
    },
    end(pointer, moved) {
      if (moved) follow(pointer);
      else click();
      cancel();
      if (!walking) return;
      const { plan, walk } = walking;
      const party = pointOf(walk.at);
      app.game.act({ type: 'walk', map: map.id, at: party, seen: walk.finish() });
      const { stoppedBy } = walk;
      const wall = stoppedBy !== null && (plan.cells[stoppedBy] ?? 0) >= CELL.wall ? pointOf(stoppedBy) : undefined;
      offer.value = { party, area: areaAt(plan, walk.at), wall };
    },
    cancel,
  };
}

/** Takes a press on the party's marker. */
function useGrabParty({ map, frame }: Scene): ToolInUse {
  const app = useApp(walkingRules);
  return {
    grab(pointer) {
      const { adventure, session } = app.game;
      const party = partyOn(session.value, map.id);
      if (!party || pixelsApart(party, pointer.at, frame) > Math.max(RING, pointer.reach)) return undefined;
      // The press may be meant for the pin that the party stands on.
      const [area] = nearest([...pinsOn(adventure, session.value.prep, map)], ([, at]) => at, pointer, frame) ?? [];
      return dragParty(app, map, party, () => area !== undefined && readingOf(app).open(area));
    },
  };
}

function useWalk(scene: Scene): ToolInUse {
  const app = useApp(walkingRules);
  const { session, act } = useGame(walkingRules);
  const { map } = scene;
  const isDark = sightReach(session, Date.now()) < session.prep.lightReach;
  return {
    ...useGrabParty(scene),
    hint: partyOn(session, map.id)
      ? 'Drag the party to uncover what it sees. Click to set it down elsewhere.'
      : 'Click to set the party down, and uncover what it sees.',
    click({ at }) {
      const plan = planFrom(app, map, at);
      if (plan) act({ type: 'walk', map: map.id, at, seen: startWalk(app, plan, at).finish() });
    },
    controls: (
      <span class="row hint">
        Its light reaches
        <NumberField
          inline
          label="Squares that its light reaches"
          value={session.prep.lightReach}
          least={1}
          most={99}
          set={(squares) => act({ type: 'setLightReach', squares })}
        />
        squares{isDark && ', but every light is out'}
      </span>
    ),
  };
}

export const walkTool: MapTool = { id: 'walk', name: 'walk the party', place: 'play', use: useWalk };

export const grabParty: MapTool = { id: 'grab-party', name: 'drag the party', place: 'unlisted', use: useGrabParty };
