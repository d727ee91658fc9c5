import type { Scene } from '../../ui/map-tool';
import { useGame } from '../../ui/use-game';
import { Drawing, GridLines } from '../map/drawing';
import { Squares } from '../map/squares';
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
