import { useLayoutEffect, useState } from 'preact/hooks';
import { MediaLibrary } from '../platform/media';
import type { App } from '../ui/app';
import { Slot } from '../ui/slot';
import { AppContext } from '../ui/use-game';
import { MediaContext } from '../ui/use-picture';
import { CrashGuard } from './crash';
import { Page } from './page';

interface Props {
  app: App;
  media: MediaLibrary;
  /** Downloads the game, should the page crash. */
  save: () => Promise<void> | void;
}

export function Root({ app, media, save }: Props) {
  // Components read the adventure without watching it, so an addition redraws them all.
  const [, redraw] = useState(app.game.adventure);
  useLayoutEffect(() => app.game.onAdventureChange(redraw), [app]);
  return (
    <AppContext.Provider value={app}>
      <MediaContext.Provider value={media}>
        <CrashGuard save={save}>
          <Page />
          <Slot name="overlay" />
        </CrashGuard>
      </MediaContext.Provider>
    </AppContext.Provider>
  );
}
