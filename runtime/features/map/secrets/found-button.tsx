import type { Patch } from '../../../contract/adventure';
import { boundsOf, boxesMeet, boxOfPatch } from '../../../geometry/ground';
import { widen } from '../../../trace/mask';
import type { Scene } from '../../../ui/map-tool';
import { useGame } from '../../../ui/use-game';
import { mapRules } from '../rules';
import { fogOn } from '../rules/fog';
import { useFindSecret } from './use-find-secret';

/** In percent. */
const WITHIN_REACH = 4;

/** One press shows the secret. So that a slip can't, it is there only once the players see ground beside it. */
export function FoundButton({ scene, patch, name }: { scene: Scene; patch: Patch; name: string }) {
  const find = useFindSecret(scene);
  const { session } = useGame(mapRules);
  const reach = widen(boxOfPatch(patch), WITHIN_REACH);
  const isInReach = fogOn(session, scene.map.id).some((mark) => boxesMeet(boundsOf([mark], scene.aspect), reach));
  return isInReach ? (
    <button class="patch-button" title={`${name} The party found it`} onClick={() => find(patch)} />
  ) : null;
}
