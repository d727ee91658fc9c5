import { useEffect } from 'preact/hooks';

/** Calls `run` once the inputs have stayed the same for so long. */
export function useTimeout(run: () => unknown, milliseconds: number, inputs: unknown[]): void {
  useEffect(() => {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  }, inputs);
}
