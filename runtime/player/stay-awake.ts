/** Keeps the display from sleeping. A browser drops the lock whenever the window is hidden, and some want a click first. */
export function stayAwake(): void {
  if (!('wakeLock' in navigator)) return;
  let lock: WakeLockSentinel | null = null;
  async function take(): Promise<void> {
    if (document.hidden || (lock && !lock.released)) return;
    lock = await navigator.wakeLock.request('screen').catch(() => null);
  }
  for (const chance of ['visibilitychange', 'fullscreenchange', 'click'])
    document.addEventListener(chance, () => void take());
  void take();
}
