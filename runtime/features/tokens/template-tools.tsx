import type { MapId } from '../../contract/ids';
import { Watched } from '../../core/watched';
import type { MapTool, Pointer, Scene, ToolInUse } from '../../ui/map-tool';
import { perApp } from '../../ui/per-app';
import { useApp } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { pickedOf } from '../fight/picking';
import { Squares } from '../map/squares';
import { DEFAULT_TOOL, workspaceOf } from '../map/workspace';
import { gmTokensOn } from './gm-tokens';
import { tokenRules } from './rules';
import { Ruler } from './ruler';
import { isUnder, layTemplate, SHAPE_NAMES, type Shape } from './template';

/** It stays on the map for as long as its `picks` are those who are picked. */
const templateOf = perApp(
  () => new Watched<(ReturnType<typeof layTemplate> & { map: MapId; picks: string[] }) | null>(null),
);

/** Where the damage for those who are picked is typed. */
export const focusAmount = () => document.querySelector<HTMLElement>('.fight-amount')?.focus();

function useTemplate(shape: Shape, { map }: Scene): ToolInUse {
  const app = useApp(tokenRules);
  const picked = pickedOf(app);
  return {
    hint: `Drag from where the ${shape} starts to where it ends.`,
    grab({ at: from }) {
      const { adventure, session } = app.game;
      const squares = Squares.orUsual(adventure, session.value.prep, map);
      const targets = gmTokensOn(map, session.value, adventure).filter(
        ({ side, health }) => side === 'party' || (side && health !== 'down'),
      );
      function move({ at }: Pointer): void {
        const laid = layTemplate(shape, from, at, squares);
        const picks = targets.filter((token) => isUnder(laid.points, token, squares)).map(({ pick }) => pick);
        picked.value = picks;
        templateOf(app).value = { ...laid, map: map.id, picks };
      }
      return {
        move,
        end(pointer) {
          move(pointer);
          // With nobody picked, the damage would fall on whoever has the cursor.
          if (picked.value.length === 0) return;
          workspaceOf(app).tool.value = DEFAULT_TOOL;
          focusAmount();
        },
        cancel: () => (picked.value = []),
      };
    },
  };
}

export const templateTools = SHAPE_NAMES.map((shape): MapTool => ({
  id: `template-${shape}`,
  name: shape,
  place: 'fight',
  use: (scene) => useTemplate(shape, scene),
}));

export function TemplateLayer(scene: Scene) {
  const app = useApp();
  const template = useWatched(templateOf(app));
  const picked = useWatched(pickedOf(app));
  return template?.picks === picked && template.map === scene.map.id ? <Ruler scene={scene} {...template} /> : null;
}
