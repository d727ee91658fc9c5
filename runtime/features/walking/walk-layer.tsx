import type { GameMap, Point } from '../../contract/adventure';
import type { AreaId } from '../../contract/ids';
import { byId, entryTitle } from '../../contract/lookup';
import { distance, minus, plus, times } from '../../geometry/point';
import { Button } from '../../ui/button';
import type { Frame } from '../../ui/frame';
import { pixelsApart, type Scene } from '../../ui/map-tool';
import { useApp, useGame } from '../../ui/use-game';
import { usePicture } from '../../ui/use-picture';
import { useWatched } from '../../ui/use-watched';
import { readingOf } from '../areas/reading';
import { partyOn } from '../map/rules/markers';
import { squareOn } from '../map/rules/square';
import { Sheet, spot } from '../map/sheet';
import { isSamePlace, middleOfWall } from './build-plan';
import { enterRoom } from './enter-room';
import { openDoorsOn, walkingRules } from './rules';
import { planFrom, startWalk, walkingOf, type WalkingApp } from './surroundings';
import './walk-layer.css';

/** In squares. Doors further from the party get no button, so that the map stays clear. */
const DOORS_WITHIN = 4;
/** In pixels. */
const CLEAR_OF_MARKER = 26;

function toggleDoor(app: WalkingApp, map: GameMap, party: Point, at: Point): void {
  const plan = planFrom(app, map, party, at);
  app.game.act({ type: 'toggleDoor', map: map.id, at, seen: plan ? startWalk(app, plan, party).finish() : [] });
}

/** A door's button stands aside from the party's marker, so that each can be pressed. */
function besideParty(at: Point, party: Point, frame: Frame): Point {
  const apart = pixelsApart(at, party, frame);
  if (apart >= CLEAR_OF_MARKER || apart === 0) return at;
  const stretch = CLEAR_OF_MARKER / apart;
  return plus(party, times(minus(at, party), [stretch, stretch]));
}

function Doors({ map, aspect, frame, party, wall }: Scene & { party: Point; wall: Point | undefined }) {
  const app = useApp(walkingRules);
  const { adventure, session } = useGame(walkingRules);
  const open = openDoorsOn(session, map.id);
  const reach = DOORS_WITHIN * squareOn(adventure, session, map);
  const places = [...(map.doors ?? []).map(middleOfWall), ...open, ...(wall ? [wall] : [])]
    .filter((at) => distance(at, party, aspect) <= reach)
    .filter((at, i, all) => all.findIndex((other) => isSamePlace(at, other)) === i);
  return places.map((at) => {
    const isOpen = open.some((other) => isSamePlace(at, other));
    const label = isOpen ? 'close the door' : at === wall ? 'open a door here' : 'open the door';
    return (
      <button
        key={String(at)}
        class="door"
        style={spot(besideParty(at, party, frame))}
        data-grabs
        data-open={isOpen}
        aria-label={label}
        title={label}
        onClick={() => toggleDoor(app, map, party, at)}
      />
    );
  });
}

function EnterOffer({ area, at }: { area: AreaId; at: Point }) {
  const app = useApp(walkingRules);
  const entry = byId(app.game.adventure.entries, area);
  function enter(): void {
    readingOf(app).open(area);
    enterRoom(app, { isByKey: false, hasWalked: true });
  }
  return (
    entry && (
      <Button strong class="enter-offer" style={spot(at)} data-grabs onClick={enter}>
        enter {entryTitle(entry)}
      </Button>
    )
  );
}

/** The doors near the party, and what its last walk has led to. */
export function WalkLayer(scene: Scene) {
  const { map, frame } = scene;
  const { session } = useGame(walkingRules);
  const walking = walkingOf(useApp());
  const carried = useWatched(walking.carried);
  const lastOffer = useWatched(walking.offer);
  const picture = usePicture(map.walls?.length ? null : map.playerImage);
  if (typeof picture === 'string') walking.pictures.delete(map.id);
  else walking.pictures.set(map.id, picture);

  const party = partyOn(session, map.id);
  if (!party) return null;
  const offer = lastOffer && isSamePlace(lastOffer.party, party) ? lastOffer : null;
  return (
    <Sheet frame={frame}>
      {carried && <span class="token" data-side="group" style={spot(carried)} />}
      {!carried && <Doors {...scene} party={party} wall={offer?.wall} />}
      {!carried && offer?.area !== undefined && offer.area !== session.here && (
        <EnterOffer area={offer.area} at={party} />
      )}
    </Sheet>
  );
}
