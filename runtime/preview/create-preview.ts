import type { Adventure } from '../contract/adventure';
import { makeOutline } from '../contract/outline/make-outline';
import { NO_CUES } from '../contract/player-messages';
import { Game, type GameStorage } from '../core/game';
import { newPlay, newPreparation } from '../core/new-game';
import { Watched } from '../core/watched';
import { additionsFeature } from '../features/additions';
import { savesFeature } from '../features/saves';
import { FEATURES, RULES } from '../gm/features';
import type { Players } from '../platform/player-window';
import { openPreferences } from '../platform/preferences';
import type { App, Feature } from '../ui/app';
import { createApp } from '../ui/create-app';
import { tell } from './messages';

/** Play in the preview is only for trying things out, and is kept nowhere. */
const noStorage: GameStorage = {
  lock: { status: new Watched('live' as const), check: () => undefined, takeOver: () => undefined },
  isStale: false,
  read: () => ({
    play: { state: newPlay(RULES), outline: null },
    preparation: { state: newPreparation(RULES), outline: null },
  }),
  write: () => undefined,
  keepRestorePoint: () => undefined,
};

function noPlayers(game: Game): Players {
  const explain = () => game.showToast('The preview has no player screen. Press “Play now” for that.');
  return {
    status: new Watched<Players['status']['value']>('closed'),
    report: new Watched(null),
    cues: new Watched(NO_CUES),
    asked: new Watched(null),
    name: '',
    address: '',
    open: explain,
    openAt: explain,
    fullScreen: explain,
    cue: () => undefined,
    show: () => Promise.resolve(),
  };
}

/** It is listed last, so these run only when the game has nothing to take back. The text is where pins end up. */
const textUndoFeature: Feature = {
  commands: [
    { id: 'undo', name: 'undo in the text', run: () => tell({ kind: 'undo' }) },
    { id: 'redo', name: 'redo in the text', run: () => tell({ kind: 'redo' }) },
  ],
};

/** The GM's page with no storage and no players. */
export function createPreviewApp(adventure: Adventure): App {
  const game = new Game(adventure, makeOutline(adventure), RULES, noStorage);
  const preferences = openPreferences(adventure.id);
  // An author has no players to show anything to.
  preferences.value = { ...preferences.value, isWelcomed: true };
  return createApp({
    game,
    features: [
      ...FEATURES.filter((feature) => feature !== savesFeature && feature !== additionsFeature),
      textUndoFeature,
    ],
    players: noPlayers(game),
    preferences,
  });
}
