import { useEffect, useState } from 'preact/hooks';
import { clamp } from '../../geometry/numbers';
import { atPixel } from '../../ui/frame';
import { listen } from '../../ui/listen';
import { Slot } from '../../ui/slot';
import './selection-buttons.css';

/** Clear of the handles that a touch screen hangs under a selection. */
const below = () => (matchMedia('(pointer: coarse)').matches ? 30 : 6);
const HALF_WIDTH = 130;
const MOVES = ['selectionchange', 'scroll', 'resize', 'hashchange'];
const PRESSES = ['pointerdown', 'pointerup', 'pointercancel', 'contextmenu'];

/** Where words are selected in the text or a table's result, and what they are. */
function readSelection(): { end: DOMRect; words: string } | undefined {
  const selection = getSelection();
  const words = selection?.toString().trim();
  const range = words && selection?.getRangeAt(0);
  if (!range || ![...document.querySelectorAll('.prose, .result')].some((text) => range.intersectsNode(text))) return;
  const lines = [...range.getClientRects()];
  const end = lines.findLast(({ width, bottom }) => width > 0 && bottom > 0 && bottom < innerHeight);
  return end && { end, words };
}

/** Buttons that follow the selected words. */
export function SelectionButtons() {
  const [selected, setSelected] = useState<ReturnType<typeof readSelection>>();
  useEffect(() => {
    let isDragging = false;
    const place = () => setSelected(isDragging ? undefined : readSelection());
    function press({ type, target }: Event): void {
      isDragging = type === 'pointerdown' && !(target instanceof Element && target.closest('.selection-buttons'));
      if (type !== 'pointerdown') setTimeout(place);
    }
    return listen(window, [...MOVES, ...PRESSES], (event) => (PRESSES.includes(event.type) ? press(event) : place()));
  }, []);
  if (!selected) return null;
  const { end, words } = selected;
  return (
    <div
      class="selection-buttons"
      style={atPixel([
        clamp(end.right, HALF_WIDTH, innerWidth - HALF_WIDTH),
        Math.min(end.bottom + below(), innerHeight - 44),
      ])}
      // A press would otherwise drop the selection first.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => getSelection()?.removeAllRanges()}
    >
      <Slot name="selectionButtons" words={words} />
    </div>
  );
}
