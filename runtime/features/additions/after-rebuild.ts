import type { AddedMap } from '../../contract/added-maps';
import { statsOf, writeMention, type AddedEntry, type AddedMonster, type Correction } from '../../contract/additions';
import type { Adventure, GameMap, Monster } from '../../contract/adventure';
import { readCreatureId, statBlockGroupId, writeCreatureId } from '../../contract/ids';
import { byId } from '../../contract/lookup';
import type { Prose } from '../../contract/prose';
import { asBuilt } from '../../core/additions';
import { nodesIn } from '../../contract/nodes';
import type { Changes } from '../../core/rebuild/carry-over';
import type { Followed, Rebuild } from '../../core/rebuild/follow';
import { moveSessionIds } from '../../core/rebuild/session-ids';
import type { Context } from '../../core/rules';
import { addedGroupId, notInFile, says, squeezed, type Additions } from './add-to';

export type Prepared = Additions & { addedMaps: AddedMap[] };

/** An import puts the hash of an added map's picture in its file's name. Fog holds on that picture and on no other. */
function isAsImported({ image, playerImage }: GameMap, { media }: Adventure): boolean {
  const hash = byId(media, image)?.hash;
  return !!hash && image === playerImage && !!image?.includes(hash);
}

const statsIn = ({ fields, abilities }: Monster): Prose => [
  ...fields.flatMap(({ label, value }) => [label, ...value]),
  ...abilities.flat(),
];

/** An addition has gone into the file when this build brings a new thing of its name. Words that didn't go are kept. */
function findInFile(prep: Prepared, { areas, maps, before }: Changes, built: Adventure): Prepared {
  const leftOut: Correction[] = [];
  const keepWords = (entry: string, prose: Prose, texts: string[]) =>
    leftOut.push(...texts.filter((now) => !says(prose, now)).map((now) => ({ entry, place: now, was: '', now })));
  const newEntries = built.entries.filter(({ id }) => !areas.steady.has(id));
  const newMonsters = [...built.monsters];
  const newMaps = built.maps.filter(
    (map) => isAsImported(map, built) && !maps.changes.some(({ now }) => now?.id === map.id),
  );
  function take<T extends { name: string }>(list: T[], name: string): T | undefined {
    const place = list.findIndex((one) => squeezed(one.name) === squeezed(name));
    return place < 0 ? undefined : list.splice(place, 1)[0];
  }
  for (const name of before.monsters) take(newMonsters, name);

  function findEntry(added: AddedEntry): AddedEntry {
    const entry = !byId(built.entries, added.became) && take(newEntries, added.name);
    if (entry) keepWords(entry.id, entry.prose, [added.readAloud, added.text]);
    return entry ? { ...added, became: entry.id } : added;
  }
  function findMonster(added: AddedMonster): AddedMonster {
    if (byId(built.monsters, added.became?.monster)) return added;
    const words = [...statsOf(added).map(({ label, value }) => `${label} ${value}`), added.text];
    // The file's own stat block takes the place of one that was brought from a bestiary, so the name is not new.
    const alike = built.monsters.filter((one) => says(statsIn(one), words.join()));
    const home = byId(built.entries, byId(addedEntries, added.entry)?.became ?? added.entry)?.prose ?? [];
    const monster = take(newMonsters, added.name) ?? (says(home, writeMention(added)) && take(alike, added.name));
    if (!monster) return added;
    keepWords(added.entry, statsIn(monster), words);
    const mention = nodesIn(home)
      .filter((node) => node.type === 'mention')
      .findLast(({ name, hp }) => name === monster.name && hp.length > 0);
    return { ...added, became: { monster: monster.id, ...(mention && { group: mention.id }) } };
  }
  function findMap(added: AddedMap): AddedMap {
    const map = !byId(built.maps, added.became) && take(newMaps, added.name);
    return map ? { ...added, became: map.id } : added;
  }
  const addedEntries = prep.addedEntries.map(findEntry);
  const addedMonsters = prep.addedMonsters.map(findMonster);
  return {
    addedEntries,
    addedMonsters,
    addedMaps: prep.addedMaps.map(findMap),
    corrections: [...notInFile(built, prep).corrections, ...leftOut],
  };
}

/** Play and preparation go over from each addition to what it became. */
function moveToFile<S extends { prep: Prepared }>(session: S, { adventure, rules }: Context): S {
  const { addedEntries, addedMonsters, addedMaps } = session.prep;
  function mapInFile(isIt: (added: AddedMap) => boolean): GameMap | undefined {
    const map = byId(adventure.maps, addedMaps.find(isIt)?.became);
    return map && isAsImported(map, adventure) ? map : undefined;
  }
  const groups = new Map<string, string>();
  for (const added of addedMonsters) {
    if (added.became) groups.set(statBlockGroupId(added.id), statBlockGroupId(added.became.monster));
    if (added.became?.group) groups.set(addedGroupId(added), added.became.group);
  }
  return moveSessionIds(session, rules, {
    area: (id) => byId(addedEntries, id)?.became ?? id,
    monster: (id) => byId(addedMonsters, id)?.became?.monster ?? id,
    map: (id) => mapInFile((added) => added.id === id)?.id ?? id,
    picture: (id) => mapInFile((added) => added.media === id)?.image ?? id,
    creature(id) {
      const parts = readCreatureId(id, (group) => groups.has(group));
      return parts ? writeCreatureId({ ...parts, group: groups.get(parts.group) ?? parts.group }) : id;
    },
  });
}

export function followRebuild<S extends { prep: Prepared }>(
  before: S,
  { preparation }: Rebuild,
  context: Context,
): Followed<S> {
  const found = preparation && findInFile(before.prep, preparation, asBuilt(context.adventure));
  return { session: moveToFile({ ...before, prep: { ...before.prep, ...found } }, context), doubts: [] };
}
