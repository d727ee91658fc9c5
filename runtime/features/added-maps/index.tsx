import type { GameMap } from '../../contract/adventure';
import { byId } from '../../contract/lookup';
import { pastedPicture } from '../../platform/pasted';
import type { AppOf, Feature, SlotProps } from '../../ui/app';
import { Button, menuItem } from '../../ui/button';
import { useApp, useGame } from '../../ui/use-game';
import { mapRules } from '../map/rules';
import { addBlankGrid, addPictureMap } from './add-map';
import { InkLayer, pen } from './pen';
import { addedMapRules, WHOLE_MAP } from './rules';

function UseAsMap({ media, picture }: SlotProps['pastedButtons']) {
  const app = useApp();
  async function use(): Promise<void> {
    app.dialog.value = null;
    const file = await pastedPicture(media);
    if (file) await addPictureMap(app, file, picture);
  }
  return <Button onClick={() => void use()}>use as a map</Button>;
}

function MapItems({ map }: { map: GameMap }) {
  const { session, act } = useGame(addedMapRules, mapRules);
  if (!byId(session.prep.addedMaps, map.id)) return null;
  return (
    <>
      {menuItem('uncover this map', () => act({ type: 'paintFog', map: map.id, cover: false, ground: WHOLE_MAP }))}
      {menuItem('remove this map', () => act({ type: 'removeMap', map: map.id }))}
    </>
  );
}

export const addedMapsFeature = {
  rules: addedMapRules,
  commands: [
    {
      id: 'blank-grid',
      name: 'add a blank grid',
      does: 'Add a map to draw on. To make a map of a picture, paste or drop it.',
      menu: 'improvise',
      run: (app) => void addBlankGrid(app),
    },
  ],
  slots: { pastedButtons: UseAsMap, mapMenu: MapItems },
  mapTools: [pen],
  mapLayers: [InkLayer],
} satisfies Feature<AppOf<typeof addedMapRules>>;
