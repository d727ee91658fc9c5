import { useRef } from 'preact/hooks';
import { NO_CUES } from '../../contract/player-messages';
import type { PlayerView } from '../../contract/player-view';
import { useApp } from '../../ui/use-game';
import { useSize } from '../../ui/use-size';
import { useWatched } from '../../ui/use-watched';
import { FoggedMap } from './display/fogged-map';
import { CSS_INCH, Screen } from './display/screen';

const UNTIL_OPEN = { width: 1920, height: 1080 };

/** The players' window in small, and in its own proportions. `isLive` adds what is not play, such as a ping. */
export function SmallScreen({ view, label, isLive }: { view: PlayerView; label: string; isLive?: boolean }) {
  const { players } = useApp();
  const cues = useWatched(players.cues);
  const report = useWatched(players.report);
  const box = useRef<HTMLDivElement>(null);
  const room = useSize(box);
  const { width, height } = report?.window.width && report.window.height ? report.window : UNTIL_OPEN;
  const scale = Math.min(room.width / width, room.height / height);
  return (
    <div ref={box} class="preview-screen" role="img" aria-label={label}>
      <div aria-hidden="true" style={{ width: `${width * scale}px`, height: `${height * scale}px` }}>
        <Screen
          DrawMap={FoggedMap}
          view={view}
          cues={{ ...(isLive ? cues : NO_CUES), inch: (cues.inch ?? CSS_INCH) * scale }}
        />
      </div>
    </div>
  );
}
