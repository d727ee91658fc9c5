import { Alert } from '../../ui/alert';
import { Button } from '../../ui/button';
import type { Scene } from '../../ui/map-tool';
import { useApp, useGame } from '../../ui/use-game';
import { OutlineLayer } from './fog-layer';
import { mapRules } from './rules';
import { describeWaiting, mapsWithWaitingMarks, waitingFog } from './rules/waiting';
import { workspaceOf } from './workspace';

const listed = (items: string[]) => new Intl.ListFormat('en-GB').format(items);

/** It stays, through reloads too, until the GM has decided. */
export function WaitingMarksAlert() {
  const app = useApp();
  const { adventure, session, act } = useGame(mapRules);
  const { rules } = app.game;
  function show(map: string): void {
    workspaceOf(app).map.value = map;
    app.bringForward('map');
  }
  return mapsWithWaitingMarks(adventure, session, rules).map(({ id, name }) => {
    const buttons = (
      <>
        <Button onClick={() => show(id)}>look at the map</Button>
        <Button onClick={() => act({ type: 'putMarksBack', map: id })}>put them back</Button>
        <Button onClick={() => act({ type: 'dropMarks', map: id })}>drop them</Button>
      </>
    );
    return (
      <Alert key={id} role="status" buttons={buttons}>
        <strong>Marks from an earlier picture of “{name}” are waiting:</strong>{' '}
        {listed(describeWaiting(session, id, rules))}.
        {waitingFog(session, id).some(({ cover }) => !cover) &&
          ' Putting them back shows the players the ground that is outlined on your map.'}
      </Alert>
    );
  });
}

/** Outlines the ground that putting the marks back would uncover. */
export function WaitingGround({ map, frame, size }: Scene) {
  const { session } = useGame(mapRules);
  const grounds = waitingFog(session, map.id).flatMap(({ cover, ground }) => (cover ? [] : ground));
  return grounds.length > 0 ? <OutlineLayer grounds={grounds} frame={frame} size={size} /> : null;
}
