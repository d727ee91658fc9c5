import type { GameMap } from '../../contract/adventure';
import { menuItem } from '../../ui/button';
import { useGame } from '../../ui/use-game';
import { gridOf } from '../map/rules/grid';
import { onMap } from '../map/rules/state';
import { useWorkspace } from '../map/workspace';
import { tokenRules } from './rules';
import { isGridDrawn } from './state';

/** On a map with no grid, drawing it first asks for one. */
export function TokenMenuItems({ map }: { map: GameMap }) {
  const workspace = useWorkspace();
  const { session, act } = useGame(tokenRules);
  const grid = gridOf(session.prep, map);
  const isOn = !!grid && isGridDrawn(session);
  const ids = onMap(session.tokens, map.id).flatMap(({ id, side }) => (side === 'foes' ? id : []));
  function toggle(): void {
    act({ type: 'drawGrid', on: !isOn });
    if (!grid) workspace.borrowTool('set-grid');
  }
  return (
    <>
      {menuItem('draw the grid', toggle, isOn)}
      {ids.length > 0 && menuItem('clear the foes', () => act({ type: 'removeTokens', ids }))}
    </>
  );
}
