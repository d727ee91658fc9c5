import type { GameMap } from '../../contract/adventure';
import { MenuItem } from '../../ui/button';
import { useApp, useGame } from '../../ui/use-game';
import { gridOf } from '../map/rules/grid';
import { onMap } from '../map/rules/state';
import { workspaceOf } from '../map/workspace';
import { tokenRules } from './rules';
import { isGridDrawn } from './state';

/** On a map with no grid, drawing it first asks for one. */
export function TokenMenuItems({ map }: { map: GameMap }) {
  const app = useApp();
  const { session, act } = useGame(tokenRules);
  const grid = gridOf(session.prep, map);
  const isOn = !!grid && isGridDrawn(session);
  const ids = onMap(session.tokens, map.id).flatMap(({ id, side }) => (side === 'foes' ? id : []));
  function toggle(): void {
    act({ type: 'drawGrid', on: !isOn });
    if (!grid) workspaceOf(app).borrowTool('set-grid');
  }
  return (
    <>
      <MenuItem aria-pressed={isOn} onClick={toggle}>
        draw the grid
      </MenuItem>
      {ids.length > 0 && <MenuItem onClick={() => act({ type: 'removeTokens', ids })}>clear the foes</MenuItem>}
    </>
  );
}
