import type { Feature } from '../../ui/app';
import { TermLink } from './term';

export const termsFeature = {
  prose: {
    element: ({ term, children }, draw) => (term ? <TermLink id={term}>{children.map(draw)}</TermLink> : null),
  },
} satisfies Feature;
