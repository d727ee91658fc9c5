import { groupBy } from '../../contract/group-by';
import type { Notice } from './rules';

/** `Torch burns out (×2). A rest is due.` */
export const joinNotices = (notices: Notice[]): string =>
  [...groupBy(notices, ({ text }) => text)]
    .map(([text, { length }]) => (length > 1 ? text.replace(/\.?$/, ` (×${length}).`) : text))
    .join(' ');

export const warningsIn = (notices: Notice[]): string =>
  joinNotices(notices.filter(({ quiet, kind, table }) => !quiet && !table && kind !== 'encounter'));
