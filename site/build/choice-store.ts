// Choices are in localStorage, since a build reads them at once as it starts.
import type { BookChoices } from '../../compiler/internal';
import { choicesFormat, type Choices, type Origin, type Remembered, type SavedChoices } from './choices';
import { folderKey, hasAny, isSameOrigin, type Adventures, type Match } from './match-choices';
import { newId } from '../../runtime/platform/storage';

const KEY = 'castellan-site:choices';

/**
 * Where storage is blocked or full, or holds what this version can't read, choices last as long as this tab. They are
 * on the window because the home page, the drafts and the editor are each bundled with a copy of this module.
 */
const tab = window as { unsavedChoices?: SavedChoices };

export const areChoicesSaved = () => tab.unsavedChoices === undefined;

function read(): { saved: SavedChoices; canWrite: boolean } {
  const none = { adventures: [], folders: {}, byTitle: [] };
  try {
    const text = localStorage.getItem(KEY);
    const reading = text === null ? { data: none } : choicesFormat.read(text);
    if (reading.data) return { saved: reading.data, canWrite: true };
    return { saved: choicesFormat.salvage(text ?? '') ?? none, canWrite: false };
  } catch {
    return { saved: none, canWrite: false };
  }
}

/** Reads afresh before it writes, so that two tabs don't undo each other. */
function update(change: (saved: SavedChoices) => void): void {
  const { saved, canWrite } = read();
  tab.unsavedChoices ??= saved;
  change(tab.unsavedChoices);
  if (!canWrite) return;
  try {
    localStorage.setItem(KEY, choicesFormat.write(tab.unsavedChoices));
    tab.unsavedChoices = undefined;
  } catch {
    // They stay in the tab.
  }
}

export const recall = (origin: Origin): Remembered => ({ ...(tab.unsavedChoices ?? read().saved), origin });

/** With no `choices`, it only notes how the adventure reads now, so that a long run of edits never loses it. */
export function saveChoices({ adventure, foundBy }: Match, title: string, choices?: Choices): void {
  if (foundBy === 'none' && !choices) return;
  update((saved) => {
    const before = saved.adventures.find(({ id }) => id === adventure.id);
    const now = { ...before, ...adventure, title, choices: choices ?? before?.choices ?? adventure.choices };
    saved.adventures = [now, ...saved.adventures.filter((other) => other !== before)];
    const released = saved.byTitle.find((one) => one.title === title);
    if (released && foundBy === 'title') released.isTaken = true;
  });
}

export function saveChosenAdventure(origin: Origin, adventures: Adventures, path: string | null): void {
  update((saved) => (saved.folders[folderKey(origin, adventures)] = path));
}

export const correctionsOf = (book: string): BookChoices => (tab.unsavedChoices ?? read().saved).books?.[book] ?? {};

export function saveCorrections(book: string, corrections: BookChoices): void {
  update((saved) => (saved.books = { ...saved.books, [book]: corrections }));
}

export const draftOrigin = (id: string): Origin => ({ kind: 'draft', name: id });

const choicesOfDraft = ({ adventures }: SavedChoices, id: string) =>
  adventures.filter(({ origin }) => isSameOrigin(origin, draftOrigin(id)));

/** Starts a draft off with its folder's choices, or with none. From then on, each has its own. */
export function setDraftChoices(id: string, title: string, choices: Choices, note = ''): void {
  update((saved) => {
    const own = choicesOfDraft(saved, id);
    // Editing a folder again reopens its draft, which may have choices of its own by now.
    if (own.length > 0 && !hasAny(choices)) return;
    const others = saved.adventures.filter((one) => !own.includes(one) || ![note, ''].includes(one.note));
    saved.adventures = [{ id: newId(), origin: draftOrigin(id), note, title, choices }, ...others];
  });
}

/** A draft that is older than version 2 has no record, and takes the choices of its title before that can change. */
export function adoptChoicesByTitle(id: string, title: string): void {
  const saved = recall(draftOrigin(id));
  const released = saved.byTitle.find((one) => one.title === title);
  if (released && choicesOfDraft(saved, id).length === 0) setDraftChoices(id, title, released.choices);
}

export function copyDraftChoices(from: string, to: string): void {
  update((saved) => {
    const origin = draftOrigin(to);
    saved.adventures.push(...choicesOfDraft(saved, from).map((one) => ({ ...one, id: newId(), origin })));
    const path = saved.folders[folderKey(draftOrigin(from))];
    if (path !== undefined) saved.folders[folderKey(origin)] = path;
  });
}

export function removeDraftChoices(id: string): void {
  update((saved) => {
    const own = choicesOfDraft(saved, id);
    saved.adventures = saved.adventures.filter((one) => !own.includes(one));
    Reflect.deleteProperty(saved.folders, folderKey(draftOrigin(id)));
  });
}
