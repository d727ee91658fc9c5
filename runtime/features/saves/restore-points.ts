import type { RestoreReason } from '../../core/game';
import { isPrepared } from '../../core/new-game';
import type { DataOf } from '../../contract/save-format';
import { ARCHIVE } from '../../platform/game-database';
import { newId } from '../../platform/storage';
import type { Campaign } from './campaign';
import { isInUse, restorePointFormat, type GameFile, type Party } from './formats';

/** For each party, so that a run of one kind never pushes out another kind. */
const MOST_OF_A_KIND = 10;
const PREFIX = 'restore-';

export type RestorePoint = DataOf<typeof restorePointFormat> & { name: string };

export const isRestorePointPath = (path: string) => path.includes(`/${PREFIX}`);

/** Where its game is. */
export const archivePathOf = (campaign: Campaign, { name }: Pick<RestorePoint, 'name'>) =>
  ARCHIVE + campaign.pathOf(name);

/** The latest first. */
export function restorePointsOf(campaign: Campaign): RestorePoint[] {
  const points = campaign.names.flatMap((name) => {
    const point = name.startsWith(PREFIX) ? campaign.read(name, restorePointFormat) : null;
    return point ? { ...point, name } : [];
  });
  return points.reverse().sort((a, b) => b.at - a.at);
}

/** A party's longest game always stays: false starts must not push out the campaign. */
function dropOldest(campaign: Campaign, party: Party, kind: string): void {
  const own = restorePointsOf(campaign).filter((point) => point.party.id === party.id);
  const longest = own.toSorted((a, b) => b.logLength + b.turn - (a.logLength + a.turn))[0];
  for (const point of own.filter((one) => one.kind === kind).slice(MOST_OF_A_KIND)) {
    if (point === longest) continue;
    campaign.delete(point.name);
    campaign.records.delete(archivePathOf(campaign, point));
  }
}

/** False if the game holds nothing to bring back. */
export function addRestorePoint(campaign: Campaign, party: Party, file: GameFile, reason: RestoreReason): boolean {
  const { rules } = campaign;
  const { play, preparation, savedAt } = file;
  const hasPreparation = reason.withPreparation && isPrepared(preparation.state, rules);
  if (!isInUse(play.state, rules) && !hasPreparation) return false;
  const name = PREFIX + newId();
  const { turn, log } = play.state;
  campaign.records.set(archivePathOf(campaign, { name }), campaign.formats.session.write(file));
  campaign.write(name, restorePointFormat, { ...reason, party, at: savedAt, turn, logLength: log.length });
  dropOldest(campaign, party, reason.kind);
  return true;
}
