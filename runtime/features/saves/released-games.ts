// The first release kept its games in localStorage. They are copied and left there, since its pages are still in use.
import type { CombinedRules } from '../../core/rules';
import { isSameJson } from '../../core/same-json';
import type { RecordStore } from '../../platform/record-store';
import { attempt, readStored, removeStored, storageKey, storedKeys } from '../../platform/storage';
import { Campaign, campaignsIn, RELEASED } from './campaign';
import { findCampaign } from './choose-campaign';
import { toFile } from './formats';
import { addRestorePoint } from './restore-points';
import { playName } from './stored-play';

/** `castellan:play-0alrmno0h16vft:The Salt Keep` */
const RELEASED_KEY = /^castellan:(parties|preparation|replaced|play|play-\w+|log-\w+):(.*)$/s;
const GAME_RECORD = /^(parties|preparation|play|play-\w+|outline-\w*|log-\w+)$/;

const releasedKeys = () =>
  storedKeys().flatMap((key) => {
    const [, name, adventure] = RELEASED_KEY.exec(key) ?? [];
    return name && adventure !== undefined ? { key, name, adventure } : [];
  });

export const releasedAdventures = () =>
  releasedKeys().flatMap(({ name, adventure }) => (name === 'preparation' ? adventure : []));

export function removeReleased(adventure: string): void {
  for (const one of releasedKeys()) if (one.adventure === adventure) removeStored(one.key);
}

/** Merely opening an old page writes its records again, perhaps with their fields in another order. */
const isSameRecord = (a: string | undefined, b: string) =>
  a === b || attempt(() => isSameJson(JSON.parse(a ?? ''), JSON.parse(b)));

function copyGames(from: Campaign, to: Campaign): void {
  for (const name of to.names) if (GAME_RECORD.test(name)) to.delete(name);
  for (const name of from.names) if (GAME_RECORD.test(name)) to.records.set(to.pathOf(name), from.textOf(name) ?? '');
}

/** The release kept one game that had been reset, loaded over or removed. */
function keepReplaced(from: Campaign, to: Campaign): void {
  const file = from.read('replaced', from.formats.session);
  if (!file) return;
  const party = to.parties.list.find(({ name }) => name === file.party) ?? { id: 'removed', name: file.party };
  addRestorePoint(to, party, file, { kind: 'load', label: 'before it was reset or replaced' });
}

function keepAsRestorePoints(from: Campaign, to: Campaign, changed: string[], adventure: string): boolean {
  const withPreparation = changed.includes('preparation');
  const reason = { kind: 'older-page', label: 'as an older page left it', withPreparation };
  return from.parties.list
    .filter(({ id }) => changed.includes(playName(id)) || (withPreparation && id === from.playing.id))
    .map((party) => addRestorePoint(to, party, toFile(adventure, party, from.game(party.id)), reason))
    .includes(true);
}

/**
 * Takes in whatever an old page has saved since the last time. It is written with the store's next commit.
 * Where the game has also gone on here, the old page's is kept among the restore points, and this gives true.
 */
export function importReleased(store: RecordStore, rules: CombinedRules): boolean {
  const { adventure } = store;
  const names = releasedKeys().flatMap((one) => (one.adventure === adventure ? one.name : []));
  const textOf = (name: string) => readStored(storageKey(name, adventure)) ?? '';
  const pathOf = (name: string) => `${RELEASED}/${name}`;
  // A page of the log never changes.
  const changed = names.filter(
    (name) => !name.startsWith('log-') && !isSameRecord(store.get(pathOf(name)), textOf(name)),
  );
  if (changed.length === 0) return false;

  const released = new Campaign(new Map(names.map((name) => [pathOf(name), textOf(name)])), rules, RELEASED);
  for (const name of changed) store.set(pathOf(name), textOf(name));
  const campaigns = campaignsIn(store, rules);
  const found = released.isNewer ? undefined : findCampaign(campaigns, released.outline);
  const campaign = found ?? new Campaign(store, rules, `0-${campaigns.length}`);
  const hasGoneOn = campaign.isChangedHere;
  if (!hasGoneOn) copyGames(released, campaign);
  if (changed.includes('replaced')) keepReplaced(released, campaign);
  return hasGoneOn && keepAsRestorePoints(released, campaign, changed, adventure);
}
