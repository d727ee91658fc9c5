import type { ButtonHTMLAttributes } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Point } from '../../contract/adventure';
import type { StagedMap, TokenView } from '../../contract/player-view';
import { atPixel } from '../../ui/frame';
import { usePicture } from '../../ui/use-picture';
import { initialsOf, placeCaption, type Spot } from './token-labels';
import './tokens.css';

/** A marker is a token with no size and no side. The party's has no label. */
export type DrawnToken = Pick<TokenView, 'id' | 'label' | 'at'> & Partial<TokenView>;

export const tokensIn = ({ markers, tokens = [] }: StagedMap): DrawnToken[] => [
  ...markers.map((marker) => ({ ...marker, id: `/${marker.label}` })),
  ...tokens,
];

interface Props<Token> {
  tokens: Token[];
  /** Where a point of the map is, in pixels. */
  place: (at: Point) => Point;
  /** The whole map's, in pixels. */
  width: number;
  /** The size of the captions' type, in pixels. */
  em: number;
  /** A token that is given these is a button. */
  controls?: (token: Token) => ButtonHTMLAttributes | undefined;
}

function Portrait({ media }: { media: string }) {
  const picture = usePicture(media);
  return typeof picture === 'string' ? null : <img src={picture.src} alt="" draggable={false} />;
}

/** A creature's caption stands next to it or is left out. A marker has nothing else to go by, so its may stand further off. */
const LINES = { creature: [1, -1], marker: [1, -1, 2, -2, 3, -3, 4, -4] };

const pixels = ({ middle }: Spot, type: number) => ({ ...atPixel(middle), fontSize: `${type}px` });

/** Draws tokens for the GM and the players alike. It needs no adventure. */
export function Tokens<Token extends DrawnToken>({ tokens, place, width, em, controls }: Props<Token>) {
  const labels = tokens.map(({ label, size }) => (size ? label : ''));
  const initials = useMemo(() => initialsOf(labels), [String(labels)]);
  const laid = tokens.map((token, i) => {
    const side = token.size ? (token.size * width) / 100 : em * 1.1;
    return { token, short: initials[i] ?? '', spot: { middle: place(token.at), width: side, height: side } };
  });
  const taken = laid.map(({ spot }) => spot);
  const urgency = ({ token }: (typeof laid)[number]) => (token.size ? Number(token.isActing) : 2);
  const captions = laid
    .filter(({ token, spot }) => token.label && token.health !== 'down' && spot.width > em)
    .sort((a, b) => urgency(b) - urgency(a))
    .map(({ token: { id, label, size }, spot }) => {
      const free = placeCaption(label, spot, size ? LINES.creature : LINES.marker, em, taken);
      return (
        free && (
          <span key={id} class="token-caption" style={pixels(free, em)} aria-hidden="true">
            {label}
          </span>
        )
      );
    });
  return (
    <div class="tokens">
      {laid.map(({ token, short, spot }) => {
        const { id, label, side, health, isActing, portrait } = token;
        const own = controls?.(token);
        const Tag = (own ? 'button' : 'span') as 'button';
        return (
          <Tag
            key={id}
            class="token"
            role={own ? undefined : ('img' as 'button')}
            aria-label={`${label || 'The party'} token`}
            aria-current={isActing}
            data-side={side ?? (label ? 'marker' : 'group')}
            data-portrait={!!portrait}
            data-health={health}
            style={{ ...pixels(spot, spot.width), '--letters': short.length }}
            {...own}
          >
            {portrait && <Portrait media={portrait} />}
            <b data-sign={short} />
            {own?.children}
          </Tag>
        );
      })}
      {captions}
    </div>
  );
}
