import { useEffect } from 'preact/hooks';
import type { LineState } from '../platform/server-line';
import { useWatched } from '../ui/use-watched';
import { useFeed } from './table-feed';

const REFUSAL_MS = 4000;

const OUT_OF_TOUCH = 'Out of touch with the GM. Trying again…';
const NEW_LINK = 'The link has changed. Ask the GM for the new one.';
const TROUBLES: Record<LineState, string> = {
  open: '',
  opening: 'Connecting…',
  closed: OUT_OF_TOUCH,
  lost: OUT_OF_TOUCH,
  invalid: OUT_OF_TOUCH,
  replaced: OUT_OF_TOUCH,
  flood: 'That was too much at once. Trying again…',
  full: 'The table is full. Waiting for a place…',
  removed: 'The GM has removed this device.',
  linkChanged: NEW_LINK,
  otherVersion: 'The GM has another version of Castellan now. Reload this page.',
};

/** Says when what is on the screen may be out of date, and why the GM's page said no. */
export function Status() {
  const feed = useFeed();
  const state = useWatched(feed.line.state);
  const { isGmHere } = useWatched(feed.heard);
  const refusal = useWatched(feed.refusal);
  const isLinkDead = useWatched(feed.isLinkDead) && state === 'lost';
  useEffect(() => {
    const timer = setTimeout(() => (feed.refusal.value = null), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  const trouble = isLinkDead ? NEW_LINK : TROUBLES[state] || (isGmHere ? '' : 'Waiting for the GM’s page…');
  return (
    <p class="device-status" role="status">
      {trouble || refusal?.reason}
    </p>
  );
}
