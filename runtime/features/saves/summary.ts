import type { Campaign } from './campaign';
import type { GameFile } from './formats';

/** Such as "14 Mar, 21:30". */
export const dayAndTime = (at: number) =>
  new Date(at).toLocaleString([], { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' });

/** Such as "turn 12, saved 14 Mar, 21:30". */
export const summary = ({ play, savedAt }: GameFile) => `turn ${play.state.turn}, saved ${dayAndTime(savedAt)}`;

/** Such as "Sunday, turn 12, last played 14 Mar, 21:30". */
export function describeGame(campaign: Campaign): string {
  const { id, name } = campaign.playing;
  const { turn, log } = campaign.game().play.state;
  const at = campaign.playedAt(id) ?? log.at(-1)?.at;
  return `${name}, turn ${turn}${at === undefined ? '' : `, last played ${dayAndTime(at)}`}`;
}

const AREAS_NAMED = 3;

/** Such as "Gate, Yard, Well and 9 more". */
export function describeAreas(
  areas: readonly { key: string; name: string; gone?: boolean | undefined }[] = [],
): string {
  const names = areas.flatMap(({ key, name, gone }) => (gone ? [] : name || key));
  const more = names.length > AREAS_NAMED ? ` and ${names.length - AREAS_NAMED} more` : '';
  return names.slice(0, AREAS_NAMED).join(', ') + more || 'no areas';
}
