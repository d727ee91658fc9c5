/** Keeps the answer for each object for as long as the object lives. Any further arguments must follow from it. */
export function memoize<Key extends object, Rest extends unknown[], Answer>(
  work: (key: Key, ...rest: Rest) => Answer,
): (key: Key, ...rest: Rest) => Answer {
  const answers = new WeakMap<Key, Answer>();
  return (key, ...rest) => {
    if (!answers.has(key)) answers.set(key, work(key, ...rest));
    return answers.get(key) as Answer;
  };
}
