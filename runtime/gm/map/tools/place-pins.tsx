import { entryTitle } from '../../../contract/lookup';
import { useWatched } from '../../../view/use-watched';
import { useDesk } from '../../desk';
import type { MapTool, Scene, ToolInUse } from '../tool';

function usePlacePins({ map }: Scene): ToolInUse {
  const desk = useDesk();
  const entry = useWatched(desk.entry);
  if (entry?.kind !== 'area') return { hint: 'Choose an area in the list, then click the map.' };
  return {
    hint: `Click to pin ${entryTitle(entry)}.`,
    click: ({ at }) => desk.game.act({ type: 'placePin', map: map.id, area: entry.id, at }),
  };
}

export const placePins: MapTool = { name: 'place pins', use: usePlacePins };
