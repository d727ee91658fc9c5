import type { Point } from '../../contract/adventure';
import { isGroupIn } from '../../contract/ids';
import { areasOf, byId, hasMap } from '../../contract/lookup';
import { isSameJson } from '../../core/same-json';
import type { AppOf } from '../../ui/app';
import { Button } from '../../ui/button';
import { Row } from '../../ui/layout';
import { useApp, useGame } from '../../ui/use-game';
import { addBlankGrid } from '../added-maps/add-map';
import { pickedOf } from '../fight/picking';
import { fightRules } from '../fight/rules';
import { partyOn } from '../map/rules/markers';
import { mapOf, pinsOn } from '../map/rules/pins';
import { onMap } from '../map/rules/state';
import { DEFAULT_TOOL, workspaceOf } from '../map/workspace';
import { tokenRules } from './rules';
import { fightingGround } from './view';

type TokenApp = AppOf<typeof tokenRules>;

/**
 * In the foes' room, or else where the party is.
 * A map with no pins is taken for a battle map that the GM has turned to. With no map at all, they get a blank grid.
 */
async function placeOnMap(app: TokenApp): Promise<void> {
  if (!hasMap(app.game.adventure)) await addBlankGrid(app);
  const { adventure, act } = app.game;
  const session = app.game.session.value;
  const workspace = workspaceOf(app);
  const inView = byId(adventure.maps, workspace.map.value);
  if (!inView) return;
  const area = areasOf(adventure).find(({ id }) => session.fight?.foes.some((foe) => isGroupIn(foe.id, id)))?.id;
  const isBattleMap = pinsOn(adventure, session.prep, inView).size === 0;
  const room = area ?? session.here ?? '';
  const pinned = isBattleMap ? undefined : mapOf(adventure, session.prep, room);
  const map = pinned ?? inView;
  const party = partyOn(session, map.id);
  const pin = pinsOn(adventure, session.prep, map).get(room);
  const at: Point = party ?? pin ?? workspace.vantages.get(map.id)?.centre ?? [50, 50];
  // Wanderers meet the party where it has walked to.
  const isInRoom = pin && (area !== undefined || isSameJson(at, pin));
  const after = act({ type: 'placeTokens', map: map.id, area: isInRoom ? room : undefined, at }) ?? session;

  workspace.isLarge.value = true;
  workspace.tool.value = DEFAULT_TOOL;
  workspace.lookAt(map.id, fightingGround(onMap(after.tokens, map.id), map, after, adventure));
  app.bringForward('map');
}

export function FightButtons() {
  const app = useApp(tokenRules);
  const { session, act } = useGame(tokenRules, fightRules);
  const foes = session.fight?.foes ?? [];
  const areNamed = foes.every(({ known }) => known !== null);
  const toggleNames = () =>
    act(
      areNamed
        ? { type: 'nameFoes', ids: foes.map(({ id }) => id), name: null }
        : { type: 'nameFoes', ids: foes.flatMap(({ id, known }) => (known === null ? id : [])) },
    );
  return (
    <Row>
      <Button onClick={() => void placeOnMap(app)}>place on map</Button>
      {foes.length > 0 && (
        <Button quiet title="Tell the players what they are" aria-pressed={areNamed} onClick={toggleNames}>
          name the foes
        </Button>
      )}
    </Row>
  );
}

/** A fight has its own map tools, and starts with nobody picked. Afterwards the text has the middle again. */
export function followFights(app: TokenApp): void {
  const { session } = app.game;
  const { isFighting, isLarge, tool } = workspaceOf(app);
  const check = () => (isFighting.value = session.value.fight !== null);
  check();
  isLarge.value = isFighting.value && session.value.tokens.length > 0;
  session.watch(check);
  isFighting.watch((isOn) => {
    pickedOf(app).value = [];
    if (isOn) return;
    isLarge.value = false;
    tool.value = DEFAULT_TOOL;
  });
}
