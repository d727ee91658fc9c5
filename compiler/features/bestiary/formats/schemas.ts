import * as v from 'valibot';

export const text = v.string('text');
export const name = v.pipe(text, v.trim(), v.nonEmpty('a name'), v.maxLength(200, 'a name'));
/** A spreadsheet or a script may have put quotes round it. */
export const number = v.pipe(
  v.unknown(),
  v.transform((given) => (typeof given === 'string' && /^[-+]?\d+(?:\.\d+)?$/.test(given) ? Number(given) : given)),
  v.number('a number'),
);
export const flag = v.nullish(v.boolean('true or false'));
export const maybeText = v.nullish(text, '');
export const numberOrText = v.union([text, number], 'a number or text');
export const maybeList = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item, 'a list'), () => []);
/** One paragraph, or a list of them. */
export const paragraphs = v.pipe(
  v.nullish(v.union([text, v.array(text)], 'text or a list of texts'), ''),
  v.transform((given) => [given].flat().join('\n\n')),
);
