import type { PageAdventure } from '../../contract/outline/schema';
import type { CombinedRules } from '../../core/rules';
import { RecordStore } from '../../platform/record-store';
import type { TabLock } from '../../platform/tab-lock';
import { BrowserStorage } from './browser-storage';
import { Campaign, campaignsIn } from './campaign';
import { findCampaign, holdsGame } from './choose-campaign';
import { LiveTab } from './live-tab';
import { importReleased } from './released-games';

/** Gives the campaign that the GM says is this adventure's, or null if none is. */
type Ask = (campaigns: Campaign[]) => Promise<Campaign | null>;

/** Reads the adventure's games. Nothing is written until the game is live. */
export async function openStorage(adventure: PageAdventure, rules: CombinedRules, tabLock: TabLock, ask: Ask) {
  const lock = new LiveTab(tabLock);
  const store = new RecordStore(adventure.id);
  await store.load();
  const isOlderPageKept = importReleased(store, rules);
  const campaigns = campaignsIn(store, rules);
  let campaign = findCampaign(campaigns, adventure.outline) ?? null;
  const doubtful = campaign ? [] : campaigns.filter(holdsGame);
  if (doubtful.length > 0) campaign = await ask(doubtful);
  const storage = new BrowserStorage(adventure, store, lock, campaign ?? new Campaign(store, rules));
  if (isOlderPageKept) storage.tell('older-page');
  if (campaigns.some(({ isNewer }) => isNewer)) storage.tell('newer');
  return storage;
}

/** The games that are stored under a title, to be read and not changed. */
export async function readCampaigns(adventure: string, rules: CombinedRules): Promise<Campaign[]> {
  const store = new RecordStore(adventure);
  await store.load();
  importReleased(store, rules);
  return campaignsIn(store, rules).filter(holdsGame);
}
