import type { AppOf, Feature } from '../../ui/app';
import { AboutToShow, FogLayer } from './fog-layer';
import { PatchLayer } from './patch-layer';
import { Pins } from './pins';
import { mapRules } from './rules';
import { shownAreas } from './rules/fog';
import { ShowPlayers } from './show-players';
import { openAreas } from './tools/open-areas';
import { paintFog } from './tools/paint-fog';
import { patches } from './tools/patches';
import { placePins } from './tools/place-pins';
import { roomShapes } from './tools/room-shapes';
import { setGrid } from './tools/set-grid';
import { ProposalLayer } from './tracing/proposal-layer';
import { traceAll } from './tracing/trace-all';
import { uncoverCorridor } from './tracing/uncover-corridor';
import { WaitingGround, WaitingMarksAlert } from './waiting-marks';
import { workspaceOf } from './workspace';

export const mapFeature = {
  rules: mapRules,
  commands: [
    {
      id: 'fog-all',
      name: 'fog all',
      does: 'Cover the whole map again',
      available: (app) => workspaceOf(app).map.value !== null,
      run(app) {
        const map = workspaceOf(app).map.value;
        if (map !== null) app.game.act({ type: 'fogAll', map });
      },
    },
  ],
  slots: { alerts: WaitingMarksAlert, areaButtons: ShowPlayers },
  mapTools: [openAreas, paintFog, placePins, uncoverCorridor, roomShapes, patches, setGrid, traceAll],
  // What can be pressed lies above what is only seen.
  mapLayers: [FogLayer, WaitingGround, AboutToShow, ProposalLayer, PatchLayer, Pins],
  marks: ({ game }) => ({ shown: shownAreas(game.session.value) }),
} satisfies Feature<AppOf<typeof mapRules>>;
