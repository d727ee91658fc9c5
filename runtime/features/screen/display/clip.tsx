import { useContext, useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Report } from '../../../contract/player-messages';
import type { Clip } from '../../../contract/player-view';
import { listen } from '../../../ui/listen';
import { MediaContext } from '../../../ui/use-picture';

export type Tell = (news: Report['clip']) => void;

/** Plays a sound or a video. With nobody to `tell` how it goes, as in the GM's preview, it is silent. */
export function PlayingClip({ clip, hidden, tell }: { clip: Clip; hidden: boolean; tell: Tell | undefined }) {
  const library = useContext(MediaContext);
  const player = useRef<HTMLVideoElement>(null);
  const { media, started, isVideo, volume } = clip;

  useLayoutEffect(() => {
    if (player.current) player.current.volume = volume;
  }, [volume]);

  // A reloaded GM page brings a new library, which must not start the clip again.
  useEffect(() => {
    const video = player.current;
    if (!video) return;
    let isOver = false;
    const say = (state: NonNullable<Report['clip']>['state']) => isOver || tell?.({ started, state });
    const play = async () => {
      video.muted = !tell;
      try {
        await video.play();
        say('playing');
      } catch (fault) {
        if (isOver || !(fault instanceof DOMException) || fault.name !== 'NotAllowedError') return;
        say('refused');
        // A silent video is allowed.
        video.muted = true;
        if (isVideo) await video.play().catch(() => null);
      }
    };
    const stopListening = listen(
      window,
      ['click', 'keyup', 'fullscreenchange'],
      () => void (tell && video.muted && play()),
    );
    video.onended = () => say('ended');
    video.onerror = () => say('unplayable');
    void library?.address(media).then((address) => {
      if (isOver) return;
      video.src = address ?? '';
      return play();
    });
    return () => {
      isOver = true;
      stopListening();
      video.pause();
    };
  }, [media, started]);

  return (
    <video
      ref={player}
      class="screen-video"
      hidden={hidden}
      loop={clip.loop}
      playsInline
      aria-label="A video from the GM"
    />
  );
}
