// These only open or lead somewhere, so a stray Space or Enter can't take a turn or show the players anything.
const HARMLESS = 'a, button[aria-expanded], .monster-link, .reader';

const isUsable = (element: HTMLElement) => element.offsetParent !== null && !element.matches(':disabled');

/** When a key removes or disables the control that it pressed, the focus goes back the way it came. */
export function returnLostFocus(): void {
  let trail: HTMLElement[] = [];
  addEventListener('pointerdown', () => (trail = []), true);
  addEventListener('focusin', ({ target }) => {
    if (target instanceof HTMLElement) trail = [target, ...trail.slice(0, 99)];
  });
  function restore(): void {
    const [last] = trail;
    if (!last || isUsable(last) || ![last, document.body].some((lost) => lost === document.activeElement)) return;
    trail.find((element) => element.matches(HARMLESS) && isUsable(element))?.focus({ preventScroll: true });
  }
  addEventListener('keyup', () => setTimeout(restore));
}
