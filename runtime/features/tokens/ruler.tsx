import type { Point } from '../../contract/adventure';
import { counted } from '../../core/rebuild/news';
import type { Scene } from '../../ui/map-tool';
import { useGame } from '../../ui/use-game';
import { Drawing, Outline } from '../map/drawing';
import { gridOf } from '../map/rules/grid';
import { systemRules } from '../system/rules';
import { tokenRules } from './rules';

/** In a square. Other systems' maps differ in scale. */
const FEET = 5;

/** A line or a shape on the map, and how far it reaches. Without a grid, a square's size is a guess. */
export function Ruler({ scene, points, squares }: { scene: Scene; points: Point[]; squares: number }) {
  const { session } = useGame(tokenRules, systemRules);
  const whole = Math.round(squares);
  return (
    <>
      <Drawing>
        <Outline points={points} frame={scene.frame} kind="chosen" />
      </Drawing>
      <output class="token-caption ruler" aria-label="Distance">
        {gridOf(session.prep, scene.map) ? '' : 'about '}
        {counted(whole, 'square')}
        {session.system?.name === '5e' && `, ${whole * FEET} ft`}
      </output>
    </>
  );
}
