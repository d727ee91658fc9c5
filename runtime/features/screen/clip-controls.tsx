import type { Report } from '../../contract/player-messages';
import type { Clip } from '../../contract/player-view';
import { Button } from '../../ui/button';
import { useApp } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { screenRules } from './rules';

/** Why the players don't hear the clip. Null if they do. */
export function silence(clip: Clip, report: Report | null): string | null {
  if (!report) return 'It will play once the player screen is open.';
  const state = report.clip?.started === clip.started && report.clip.state;
  if (state === 'refused') return 'No sound yet: click once in the players’ window to allow it.';
  return state === 'unplayable' ? 'This browser can’t play that file. Save it as MP3 or MP4.' : null;
}

export function ClipControls({ clip }: { clip: Clip }) {
  const { game, players } = useApp(screenRules);
  const trouble = silence(clip, useWatched(players.report));
  const { started, loop, volume, media } = clip;
  return (
    <div class="row screen-row" role="group" aria-label="Playing">
      <span class="hint grow screen-clip-name" title={media}>
        {media.split('/').at(-1)}
      </span>
      <Button onClick={() => game.act({ type: 'stopClip', started })}>stop</Button>
      <Button aria-pressed={loop} onClick={() => game.act({ type: 'loopClip', started, loop: !loop })}>
        loop
      </Button>
      <input
        type="range"
        aria-label="Volume"
        title="Volume"
        max={1}
        step={0.05}
        value={volume}
        onInput={(event) => game.act({ type: 'setVolume', started, volume: event.currentTarget.valueAsNumber })}
      />
      {trouble && (
        <p class="screen-trouble" role="alert">
          {trouble}
        </p>
      )}
    </div>
  );
}
