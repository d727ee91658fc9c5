export interface TextTest {
  test(text: string): boolean;
}

/**
 * Tests text of any case against a pattern that is written in lower case. The flags `iu` would do the same, but a long
 * list of words then takes V8 four times as long to compile, which is much of a small adventure's build.
 */
export function caseless(source: string, flags = ''): TextTest {
  // Many lists are never asked.
  let pattern: RegExp | undefined;
  return { test: (text) => (pattern ??= new RegExp(source, `u${flags}`)).test(text.toLowerCase()) };
}
