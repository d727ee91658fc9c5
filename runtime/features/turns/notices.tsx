import { Button } from '../../ui/button';
import { Row } from '../../ui/layout';
import { useGame } from '../../ui/use-game';
import { joinNotices, warningsIn } from '../log/notices';
import { TableResult } from '../tables/table-result';
import { offersOwnWandering } from './own-wandering';
import { turnRules } from './rules';

export function Notices() {
  const { adventure, session, act } = useGame(turnRules);
  const { notices } = session;
  const warnings = warningsIn(notices);
  const quiet = joinNotices(notices.filter(({ quiet, kind }) => quiet && !kind));
  const encounter = notices.find(({ kind, table }) => kind === 'encounter' || (table && !kind));
  const reaction = notices.find(({ kind }) => kind === 'reaction');
  // The first turn, and any check, is when the lack of a table shows.
  const isOffered = (session.turn === 1 || !!encounter || !!quiet) && offersOwnWandering(adventure, session);
  return (
    <div class="notices" role="status">
      {warnings && (
        <div class="notice">
          <strong>{warnings}</strong>
        </div>
      )}
      {quiet && <div class="hint">{quiet}</div>}
      {encounter && (
        <div class="notice">
          <strong>{encounter.text}</strong>
          {encounter.table && <TableResult table={encounter.table} />}
          {!reaction && (
            <Button class="notice-button" aria-label="roll reaction" onClick={() => act({ type: 'rollReaction' })}>
              reaction
            </Button>
          )}
        </div>
      )}
      {isOffered && (
        <Row>
          <span class="hint">No wandering table.</span>
          <Button title="Of this adventure’s own monsters" onClick={() => act({ type: 'takeOwnWandering' })}>
            make one
          </Button>
        </Row>
      )}
      {reaction && (
        <div class="notice notice-reaction">
          {reaction.text} {reaction.table && <TableResult table={reaction.table} />}
        </div>
      )}
    </div>
  );
}
