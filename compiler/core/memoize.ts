/** Remembers what a pure function gave for each text, up to `most` of them. */
export function memoize<T>(work: (text: string) => T, most = 10_000): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    const answer = known.get(text);
    if (answer !== undefined) return answer;
    if (known.size >= most) known.clear();
    const fresh = work(text);
    known.set(text, fresh);
    return fresh;
  };
}
