import type { GameMap } from '../../contract/adventure';
import type { Scene } from '../../ui/map-tool';
import { useApp, useGame } from '../../ui/use-game';
import { Drawing, GridLines } from '../map/drawing';
import { gridOf } from '../map/rules/grid';
import { Squares } from '../map/squares';
import { workspaceOf } from '../map/workspace';
import { tokenRules } from './rules';
import { isGridDrawn } from './state';

export function GridLayer(scene: Scene) {
  const { adventure, session } = useGame(tokenRules);
  const squares = isGridDrawn(session) && Squares.on(adventure, session.prep, scene.map);
  return squares ? (
    <Drawing>
      <GridLines squares={squares} scene={scene} />
    </Drawing>
  ) : null;
}

/** On a map with no grid, it first asks for one. */
export function GridSwitch({ map }: { map: GameMap }) {
  const app = useApp();
  const { session, act } = useGame(tokenRules);
  const grid = gridOf(session.prep, map);
  const isOn = !!grid && isGridDrawn(session);
  function toggle(): void {
    act({ type: 'drawGrid', on: !isOn });
    if (!grid) workspaceOf(app).borrowTool('set-grid');
  }
  return (
    <button class="menu-item" aria-pressed={isOn} onClick={toggle}>
      draw the grid
    </button>
  );
}
