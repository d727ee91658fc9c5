import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { listen } from '../../../ui/listen';
import { useSize } from '../../../ui/use-size';

/** Sets its text as large as fits, up to the size that the style sheet gives. */
export function Fitted({ class: name, children }: { class: string; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const text = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const fittedFor = useRef('');

  useLayoutEffect(() => {
    function fit(): void {
      const inner = text.current;
      if (!inner || !size.width) return;
      const fitsAt = (share: number) => {
        inner.style.fontSize = `${share}em`;
        return inner.offsetHeight <= size.height && inner.scrollWidth <= size.width;
      };
      inner.style.scale = '';
      if (fitsAt(1)) return;
      let low = 0.02;
      let high = 1;
      while (high - low > 0.01) {
        const middle = (low + high) / 2;
        if (fitsAt(middle)) low = middle;
        else high = middle;
      }
      // A browser's smallest font size can be too large for the GM's preview.
      if (!fitsAt(low)) inner.style.scale = String(size.height / inner.offsetHeight);
    }
    // Fitting lays the page out, which an act that changes none of this should not wait for.
    const look = box.current?.closest<HTMLElement>('[data-look]')?.dataset.look;
    const fitting = [size.width, size.height, look, text.current?.innerHTML].join();
    if (fitting !== fittedFor.current) fit();
    fittedFor.current = fitting;
    return listen(document.fonts, ['loadingdone'], fit);
  });

  return (
    <div ref={box} class={`fitted ${name}`}>
      <div ref={text}>{children}</div>
    </div>
  );
}
