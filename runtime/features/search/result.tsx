import type { Hit } from './finder';
import { onOneLine, snippetOf, spansOf } from './words';

function marked(text: string, terms: Hit['terms']) {
  const spans = spansOf(text, terms);
  return [
    ...spans.map(({ from, to }, i) => [text.slice(spans[i - 1]?.to ?? 0, from), <mark>{text.slice(from, to)}</mark>]),
    text.slice(spans.at(-1)?.to ?? 0),
  ];
}

const OPENING = 110;

export function Result({ hit: { kind, title, text, key, terms, isByName } }: { hit: Hit }) {
  // What is found by its name shows how it begins.
  const opening = text.toLowerCase() === title ? '' : onOneLine(text.slice(0, OPENING));
  const snippet = isByName ? '' : snippetOf(text, terms);
  return (
    <>
      <strong>{marked(title, terms)}</strong>{' '}
      <span class="search-kind">
        {kind === 'command' && key && <kbd>{key}</kbd>} {kind}
      </span>{' '}
      <span class="search-snippet" data-opening={!snippet}>
        {snippet ? marked(snippet, terms) : opening}
      </span>
    </>
  );
}
