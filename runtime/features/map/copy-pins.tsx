import { useRef, useState } from 'preact/hooks';
import { asBuilt } from '../../core/additions';
import { Bubble } from '../../ui/bubble';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { useApp } from '../../ui/use-game';
import { useTimeout } from '../../ui/use-timeout';
import { mapRules } from './rules';
import { mapBlocks } from './rules/map-block';

export function CopyPins() {
  const { game } = useApp(mapRules);
  const button = useRef<HTMLButtonElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'refused' | null>(null);
  const blocks = () => mapBlocks(asBuilt(game.adventure), game.session.value.prep);

  useTimeout(() => outcome === 'copied' && setOutcome(null), 3000, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(blocks());
      setOutcome('copied');
    } catch {
      setOutcome('refused');
    }
  }

  return (
    <>
      <Button ref={button} quiet onClick={() => void copy()}>
        copy pins
      </Button>
      {outcome === 'copied' && (
        <Bubble anchor={button} below>
          <span role="status">Copied. Paste it into your file, in place of any map blocks.</span>
        </Bubble>
      )}
      {outcome === 'refused' && (
        <Dialog title="Your pins" onClose={() => setOutcome(null)} closer="close">
          <p>
            The browser would not copy this. Copy it yourself, and paste it into your file in place of any map blocks.
          </p>
          <textarea
            aria-label="map block"
            rows={10}
            readOnly
            value={blocks()}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
