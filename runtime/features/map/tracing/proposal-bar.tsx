import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { GameMap } from '../../../contract/adventure';
import { areasOf, byId, entryTitle } from '../../../contract/lookup';
import { Button } from '../../../ui/button';
import { useApp } from '../../../ui/use-game';
import { useWatched } from '../../../ui/use-watched';
import { readingOf } from '../../areas/reading';
import { mapRules } from '../rules';
import { mapOf } from '../rules/pins';
import { DEFAULT_TOOL, workspaceOf } from '../workspace';
import { isUnsure, outlineOf, useProposals, type Proposal } from './proposals';
import { traceAll } from './trace-all';
import './proposal-bar.css';

const SHAPE_TOOL = 'room-shapes';

function verdictOn(proposal: Proposal): string {
  if (proposal.traced === 'waiting') return 'Tracing';
  if (proposal.traced === 'no walls') return 'No walls found';
  return isUnsure(proposal) ? 'Unsure, so check it' : 'Traced';
}

const Bar = (props: { children: ComponentChildren }) => (
  <div class="proposals" role="group" aria-label="Traced outlines" {...props} />
);

/** Accepts, adjusts or drops traced outlines. It is there before the first pin, so the map never shifts between clicks. */
export function ProposalBar({ map }: { map: GameMap }) {
  const app = useApp(mapRules);
  const { tool } = workspaceOf(app);
  const mode = useWatched(tool);
  const { proposals, chosen, accept, drop } = useProposals(map);
  const modeBefore = useRef(DEFAULT_TOOL);
  if (mode !== SHAPE_TOOL) modeBefore.current = mode;
  if (!chosen && mode !== 'place-pins' && mode !== traceAll.id) return null;

  // Here "accept" would seem to finish the shape in hand, and would take another room's outline unseen.
  if (mode === SHAPE_TOOL)
    return (
      <Bar>
        <div>
          <span class="hint grow">Shapes are kept as you draw.</span>
          <Button onClick={() => (tool.value = modeBefore.current)}>back to outlines</Button>
        </div>
      </Bar>
    );

  const entry = chosen && byId(app.game.adventure.entries, chosen.area);
  const one = chosen ? [chosen] : [];
  const traced = proposals.filter(outlineOf);
  const unsure = traced.filter(isUnsure).length;
  const isBusy = proposals.some(({ traced }) => traced === 'waiting');

  /** With nothing left to do here, pins go back to opening their rooms. */
  function acceptAll(): void {
    accept(traced);
    const { adventure, session } = app.game;
    const isAllPinned = areasOf(adventure).every(({ id }) => mapOf(adventure, session.value.prep, id));
    if (mode === traceAll.id || isAllPinned) tool.value = DEFAULT_TOOL;
  }
  function adjust(): void {
    if (!chosen) return;
    accept(one);
    readingOf(app).open(chosen.area);
    app.bringForward('map');
    tool.value = SHAPE_TOOL;
  }
  return (
    <Bar>
      <p aria-live="polite">
        <span>
          {entry ? `${verdictOn(chosen)}: ${entryTitle(entry)}` : 'A pinned room with no shape is traced for you.'}
        </span>
        {proposals.length > 1 && (
          <small>
            {traced.length} of {proposals.length} traced{unsure > 0 && `, ${unsure} unsure`}
          </small>
        )}
      </p>
      <div>
        <Button disabled={!chosen || !outlineOf(chosen)} onClick={() => accept(one)}>
          accept
        </Button>
        <Button quiet disabled={!chosen || chosen.traced === 'waiting'} onClick={adjust}>
          {chosen?.traced === 'no walls' ? 'draw it' : 'adjust'}
        </Button>
        <Button quiet disabled={!chosen} onClick={() => drop(one)}>
          drop
        </Button>
        <span class="grow" />
        <Button disabled={isBusy || !traced.length} onClick={acceptAll}>
          accept all
        </Button>
        <Button quiet disabled={!chosen} onClick={() => drop(proposals)}>
          drop all
        </Button>
      </div>
    </Bar>
  );
}
