// Games go by the adventure's title. Two adventures may share one, and are told apart by their outlines.
import type { Outline } from '../../contract/outline/schema';
import { differsWidely } from '../../core/rebuild/differs-widely';
import type { Campaign } from './campaign';

/** The campaign of the adventure with this outline, where there is no doubt which that is. */
export function findCampaign(campaigns: Campaign[], now: Outline | null): Campaign | undefined {
  const usable = campaigns.filter((campaign) => !campaign.isNewer);
  const same = usable.find(({ outline }) => now?.edition !== undefined && outline?.edition === now.edition);
  if (same) return same;
  // The earliest saves kept no outline.
  const alike = usable.filter(({ outline }) => !outline || !now || !differsWidely(outline, now));
  if (alike.length === 1) return alike[0];
  return usable.every(({ isEmpty }) => isEmpty) ? usable[0] : undefined;
}

/** Whether it has anything that this page could open. */
export const holdsGame = (campaign: Campaign) => !campaign.isNewer && !campaign.isEmpty;
