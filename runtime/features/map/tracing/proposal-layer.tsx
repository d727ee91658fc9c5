import { useContext, useEffect, useRef } from 'preact/hooks';
import { isSameJson } from '../../../core/same-json';
import type { Scene } from '../../../ui/map-tool';
import { useApp } from '../../../ui/use-game';
import { MediaContext } from '../../../ui/use-picture';
import { useWatched } from '../../../ui/use-watched';
import { Drawing, Outline } from '../drawing';
import { walledRoom } from '../rules/walled-room';
import { useWorkspace } from '../workspace';

import { prepareTracer, tracerOf } from './picture-tracer';
import { holds, isUnsure, outlineOf, useProposals } from './proposals';

/** Proposes an outline for each pin that is placed or moved, and draws the proposals. */
export function ProposalLayer({ map, frame, aspect, picture }: Scene) {
  const { pins, proposals, chosen, propose, settle } = useProposals(map);
  const media = useContext(MediaContext);
  const { adventure } = useApp().game;

  /** Runs `trace` in a task of its own once the picture has been read, and returns the way to call it off. */
  function whenReady(trace: () => void): () => void {
    let isWanted = true;
    const file = typeof picture !== 'string' && map.image && media?.blob(map.image);
    const ready = file ? prepareTracer(picture, file, aspect) : Promise.resolve();
    void ready.then(() => setTimeout(() => isWanted && trace()));
    return () => (isWanted = false);
  }

  // The slow first look at the picture is taken while the GM is still aiming the first pin.
  const isPinning = useWatched(useWorkspace().tool) === 'place-pins';
  useEffect(() => {
    if (!isPinning || typeof picture === 'string') return;
    return whenReady(() => tracerOf(picture, aspect)?.room([...pins.values()][0] ?? [50, 50]));
  }, [isPinning, picture]);

  const before = useRef(pins);
  const adventureBefore = useRef(adventure);
  useEffect(() => {
    const moved = [...pins].filter(([area, pin]) => !isSameJson(before.current.get(area), pin));
    before.current = pins;
    // A pin typed in the editor comes with its room, and tracing it here would hold up the typing.
    const isTyped = adventure !== adventureBefore.current;
    adventureBefore.current = adventure;
    if (!moved.length || isTyped) return;
    // An outline that holds the new pin was traced without it, and would show its room.
    const crowded = proposals.filter((proposal) => moved.some(([, pin]) => holds(proposal, pin)));

    propose(crowded.map(({ area }) => area));
    propose(moved.map(([area]) => area));
  });

  // One room at a time, after the page has been drawn, so that clicks get their turn in between.
  const next = proposals.find(({ traced }) => traced === 'waiting');
  useEffect(() => {
    if (!next || picture === 'loading') return;
    return whenReady(() => {
      const others = [...before.current].filter(([area]) => area !== next.area).map(([, pin]) => pin);
      // Walls that the file gives are exact, and better than any tracing.
      const outline = walledRoom(map, next.pin, others);
      if (outline) settle(next, { outline, confidence: 1 });
      else settle(next, (picture !== 'failed' && tracerOf(picture, aspect)?.room(next.pin, others)) || null);
    });
  }, [next, picture]);

  if (proposals.length === 0) return null;
  return (
    <Drawing>
      {proposals.map((proposal) => {
        const points = outlineOf(proposal);
        const kind = isUnsure(proposal) ? 'unsure' : 'traced';
        return points && <Outline points={points} frame={frame} kind={kind} isChosen={proposal === chosen} />;
      })}
    </Drawing>
  );
}
