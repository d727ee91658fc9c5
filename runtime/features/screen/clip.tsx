import { useContext, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { MediaContext } from '../../ui/use-picture';

/** Lets the GM try a sound or a video on their own page. It is decoded only when asked for, as it may be large. */
export function ClipInText({ media, name, isVideo }: { media: string; name: string; isVideo: boolean }) {
  const library = useContext(MediaContext);
  const [address, setAddress] = useState<string | null>(null);
  const Player = isVideo ? 'video' : 'audio';
  return (
    <>
      <span class="grow">
        <span class="hint">{isVideo ? 'Video' : 'Sound'}</span> <b>{name}</b>
      </span>
      <Button
        quiet
        aria-pressed={!!address}
        onClick={() => (address ? setAddress(null) : void library?.address(media).then(setAddress))}
      >
        try it here
      </Button>
      {address && <Player src={address} controls autoplay aria-label={name} />}
    </>
  );
}
