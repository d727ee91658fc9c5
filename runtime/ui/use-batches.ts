import { useState } from 'preact/hooks';
import { useTimeout } from './use-timeout';

const PAUSE_MS = 60;

/** A long list a batch at a time, so that a megadungeon's page answers before all of it is drawn. `wanted` is always in. */
export function useBatches<T>(list: T[], batch: number, wanted?: T): T[] {
  const [count, setCount] = useState(batch);
  const end = Math.max(count, list.findIndex((item) => item === wanted) + 1);
  useTimeout(() => count < list.length && setCount(end + batch), PAUSE_MS, [count, list.length]);
  return list.slice(0, end);
}
