interface Rate {
  perSecond: number;
  /** How many may come at once. */
  burst: number;
}

/** Gives a function that counts one more, and says whether it is within the rate. */
export function rateLimit({ perSecond, burst }: Rate): () => boolean {
  let left = burst;
  let countedAt = performance.now();
  return () => {
    const now = performance.now();
    left = Math.min(burst, left + ((now - countedAt) * perSecond) / 1000);
    countedAt = now;
    if (left < 1) return false;
    left -= 1;
    return true;
  };
}
