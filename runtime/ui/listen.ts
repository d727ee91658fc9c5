/** Hears these events on their way down, before the page's own handlers. Gives the way to stop, for an effect to return. */
export function listen<Type extends string>(
  target: EventTarget,
  types: Type[],
  listener: (event: Type extends keyof WindowEventMap ? WindowEventMap[Type] : Event) => void,
): () => void {
  const listening = new AbortController();
  for (const type of types)
    target.addEventListener(type, listener as EventListener, { capture: true, signal: listening.signal });
  return () => listening.abort();
}
