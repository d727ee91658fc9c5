import { Button } from '../../ui/button';
import type { Scene } from '../../ui/map-tool';
import { useGame } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { GridLines } from './drawing';
import { mapRules } from './rules';
import { Squares } from './squares';
import { useWorkspace } from './workspace';

/** Snapping, for the tools that offer it. On a map with no grid, its button first asks for one. */
export function useSnap(scene: Scene) {
  const workspace = useWorkspace();
  const { adventure, session } = useGame(mapRules);
  const grid = Squares.on(adventure, session.prep, scene.map);
  const squares = useWatched(workspace.snapping) ? grid : null;
  function toggle(): void {
    workspace.snapping.value = !squares;
    if (!grid) workspace.borrowTool('set-grid');
  }
  return {
    squares,
    lines: squares && <GridLines squares={squares} scene={scene} />,
    button: (
      <Button aria-pressed={!!squares} title="Snap to squares" onClick={toggle}>
        snap
      </Button>
    ),
  };
}
