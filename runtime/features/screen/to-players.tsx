import type { ComponentProps } from 'preact';
import { Button } from '../../ui/button';
import { useGame } from '../../ui/use-game';
import { screenRules } from './rules';
import type { ScreenSession } from './state';

type Shown = Pick<ScreenSession['screen'], 'image' | 'text' | 'clip'>;

interface Props extends ComponentProps<typeof Button> {
  /** Looks for the thing on a screen. */
  isIn: (shown: Shown) => boolean;
  words?: string;
}

/** A button that sends something. It says whether the players have it, or will once their screen is let go. */
export function ToPlayers({ isIn, words = 'on their screen', ...button }: Props) {
  const { screen, frozen } = useGame(screenRules).session;
  const live = frozen ?? screen;
  const isLive = isIn(screen.blank ? { image: null, text: null, clip: live.clip } : live);
  return (
    <span class="to-players">
      {(isLive || isIn(screen)) && <span class="on-screen">{isLive ? words : 'waiting'}</span>}
      <Button class="icon-send" children="to players" {...button} />
    </span>
  );
}
