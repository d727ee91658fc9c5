import type { SecretMark } from '../../../contract/adventure';
import { boxesMeet } from '../../../geometry/ground';
import type { Scene } from '../../../ui/map-tool';
import { useGame } from '../../../ui/use-game';
import { boxFrame } from '../paint/paint-patches';
import { mapRules } from '../rules';
import { boxOfPatch, isDismissed, isLifted, preparedPatches } from '../rules/patches';
import { placedAt } from '../sheet';
import { FoundButton } from './found-button';

/** Rings each mark that looks like a secret, until the GM has said what it is. */
export function OfferLayer(scene: Scene) {
  const { map, frame } = scene;
  const { session, act } = useGame(mapRules);
  const laid = preparedPatches(session.prep, map);
  const isOpen = ({ patch }: SecretMark) =>
    !isDismissed(session.prep, map.id, patch) &&
    !isLifted(session, map.id, patch) &&
    !laid.some((other) => boxesMeet(boxOfPatch(other), boxOfPatch(patch)));
  return (
    <>
      {map.secretMarks?.filter(isOpen).map(({ kind, patch, isExposed }) => {
        const name = kind === 'trap' ? 'A trap?' : 'A secret door?';
        return (
          <div key={String(patch)} class="patch" data-offered style={placedAt(boxFrame(boxOfPatch(patch), frame))}>
            {isExposed || map.playerImage === map.image ? (
              <>
                <button
                  class="patch-button"
                  title={`${name} Hide it with a patch`}
                  onClick={() => act({ type: 'setPatch', map: map.id, to: patch })}
                />
                <button
                  class="patch-dismiss"
                  title="It is no secret"
                  onClick={() => act({ type: 'dismissOffer', map: map.id, patch })}
                />
              </>
            ) : (
              <FoundButton scene={scene} patch={patch} name={name} />
            )}
          </div>
        );
      })}
    </>
  );
}
