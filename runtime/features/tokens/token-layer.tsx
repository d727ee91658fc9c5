import type { ButtonHTMLAttributes } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Point } from '../../contract/adventure';
import { byId } from '../../contract/lookup';
import { ARROWS } from '../../geometry/arrows';
import { distance, minus, plus } from '../../geometry/point';
import { clientPoint } from '../../ui/frame';
import { fromView, inView, type Scene } from '../../ui/map-tool';
import { useApp, useGame } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { pickedOf } from '../fight/picking';
import { gridOf } from '../map/rules/grid';
import { Sheet } from '../map/sheet';
import { Squares } from '../map/squares';
import { Tokens } from '../map/tokens';
import { workspaceOf } from '../map/workspace';
import { describeToken, gmTokensOn, type GmToken } from './gm-tokens';
import { tokenRules } from './rules';
import { Ruler } from './ruler';
import { focusAmount } from './template-tools';
import './token-layer.css';

/** In pixels. A press that strays further is a drag. */
const CLICK_SLOP = 5;
const CAPTION_TYPE = 11;

/** The tokens on the GM's map, to be picked and moved. */
export function TokenLayer(scene: Scene) {
  const { map, frame } = scene;
  const app = useApp();
  const { adventure, session, act } = useGame(tokenRules);
  const picks = pickedOf(app);
  const picked = useWatched(picks);
  const tool = useWatched(workspaceOf(app).tool);
  const tokens = useMemo(() => gmTokensOn(map, session, adventure), [map, session]);
  const press = useRef<{ from: Point; isDrag: boolean; isFinger: boolean } | null>(null);
  /** `by` is in squares. */
  const [drag, setDrag] = useState<{ held: GmToken; by: Point } | null>(null);
  if (tokens.length === 0) return null;
  const sheet = { ...frame, x: 0, y: 0 };
  const squares = Squares.orUsual(adventure, session.prep, map);
  const hasGrid = !!gridOf(session.prep, map);

  /** One that is picked takes the other picked ones along. */
  const groupOf = (held: GmToken) =>
    picked.includes(held.pick) ? tokens.filter(({ pick }) => picked.includes(pick)) : [held];
  const move = (held: GmToken, by: Point) =>
    act({ type: 'moveTokens', moves: groupOf(held).map(({ id, at }) => ({ id, at: squares.shift(at, by) })) });

  function carry(held: GmToken, event: PointerEvent): void {
    if (!press.current) return;
    const { from } = press.current;
    const here = clientPoint(event);
    press.current.isDrag ||= distance(from, here) > CLICK_SLOP;
    const to = plus(held.at, fromView(minus(here, from), sheet));
    if (press.current.isDrag)
      setDrag({ held, by: squares.between(held.at, hasGrid ? squares.snap(to, held.wide) : to) });
  }
  function choose({ pick }: GmToken, isAdding: boolean): void {
    const others = picked.filter((id) => id !== pick);
    const isDropped = picked.includes(pick) && (isAdding || others.length === 0);
    picks.value = [...(isAdding ? others : []), ...(isDropped ? [] : [pick])];
    if (picks.value.length === 1)
      requestAnimationFrame(() => document.querySelector('.fighter :checked')?.scrollIntoView({ block: 'nearest' }));
  }
  function drop(): void {
    press.current = null;
    setDrag(null);
  }
  function pressKey(token: GmToken, event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // The key goes on to be typed as damage.
    if (/^[-=\d]$/.test(key) && picked.length > 0) return focusAmount();
    if (ARROWS[key]) move(token, ARROWS[key]);
    else if (key === 'Delete') act({ type: 'removeTokens', ids: groupOf(token).map(({ id }) => id) });
    else if (key === 'Escape' && drag) drop();
    else if (key === 'Escape') picks.value = [];
    else return;
    event.preventDefault();
  }

  function controls(drawn: GmToken): ButtonHTMLAttributes | undefined {
    // What is drawn may be in the middle of a drag, which is measured from where it stood.
    const token = byId(tokens, drawn.id) ?? drawn;
    // Dragging the party walks it, which is another feature's job.
    if (!token.label && tool !== 'markers') return undefined;
    const marks = { 'data-grabs': true, 'data-seen': token.isSeen };
    return {
      ...marks,
      title: describeToken(token),
      'aria-pressed': picked.includes(token.pick),
      children: token.conditions > 0 && <i data-sign={token.conditions} />,
      onPointerDown(event) {
        if (event.button !== 0 || !event.isPrimary) {
          drop();
          return;
        }
        event.currentTarget.setPointerCapture(event.pointerId);
        press.current = {
          from: clientPoint(event),
          isDrag: false,
          isFinger: event.pointerType === 'touch',
        };
      },
      onPointerMove: (event) => carry(token, event),
      onPointerUp({ shiftKey, ctrlKey, metaKey }) {
        if (press.current?.isDrag === false) choose(token, press.current.isFinger || shiftKey || ctrlKey || metaKey);
        else if (drag?.by.some((step) => Math.abs(step) > 0.01)) move(token, drag.by);
        drop();
      },
      onPointerCancel: drop,
      // Only Space, Enter or a screen reader clicks with no pointer.
      onClick: ({ detail }) => detail === 0 && choose(token, true),
      onKeyDown: (event) => pressKey(token, event),
    };
  }

  const carried = drag ? groupOf(drag.held) : [];
  return (
    <>
      <Sheet frame={frame}>
        <Tokens
          tokens={tokens.map((one) =>
            drag && carried.includes(one) ? { ...one, at: squares.shift(one.at, drag.by) } : one,
          )}
          place={(at) => inView(at, sheet)}
          width={frame.width}
          em={CAPTION_TYPE}
          controls={controls}
        />
      </Sheet>
      {drag && (
        <Ruler
          scene={scene}
          points={[drag.held.at, squares.shift(drag.held.at, drag.by)]}
          squares={Math.max(...drag.by.map(Math.abs))}
        />
      )}
    </>
  );
}
