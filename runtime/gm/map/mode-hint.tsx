import { entryTitle } from '../../contract/lookup';
import { useWatched } from '../../view/use-watched';
import { useDesk, type MapMode } from '../desk';

/** Says what a click will do, in the modes where it changes something. */
export function ModeHint({ mode }: { mode: MapMode }) {
  const entry = useWatched(useDesk().entry);
  if (mode === 'open areas') return null;
  const pinning =
    entry?.kind === 'area' ? `Click to pin ${entryTitle(entry)}.` : 'Choose an area in the list, then click the map.';
  return <p class="map-hint">{mode === 'paint fog' ? 'Drag to uncover. Hold Shift to cover.' : pinning}</p>;
}
