import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../core/game';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Hint } from '../../ui/layout';
import { useApp, useGame } from '../../ui/use-game';
import { logRules, SHORT_LOG } from '../log/rules';
import { downloadSession, saveSession } from './files';
import { toFile } from './formats';
import { RemoveButton, ListRow } from './lists';
import { readCampaigns } from './open-storage';
import { freeStorage, measureStorage, sizeInWords, type Use } from './storage-use';

async function downloadGames(game: Game, adventure: string): Promise<void> {
  for (const campaign of await readCampaigns(adventure, game.rules))
    for (const party of campaign.parties.list) downloadSession(game, toFile(adventure, party, campaign.game(party.id)));
}

function ShortenLog() {
  const { game } = useApp(logRules);
  const { log } = useGame(logRules).session;
  async function shorten(): Promise<void> {
    await saveSession(game);
    if (game.act({ type: 'shortenLog' }))
      game.showToast(`The whole log is in the file just downloaded. The page keeps the last ${SHORT_LOG} entries.`);
  }
  if (log.length <= 2 * SHORT_LOG) return <strong>playing now</strong>;
  return <Button onClick={() => void shorten()}>download and shorten the log</Button>;
}

function UseRow({ use, remove }: { use: Use; remove: () => void }) {
  const { game } = useApp();
  const { adventure, kind, size } = use;
  const others = (
    <>
      {kind === 'games' && (
        <Button
          quiet
          aria-label={`download the games of ${adventure}`}
          onClick={() => void downloadGames(game, adventure)}
        >
          download
        </Button>
      )}
      <RemoveButton what={`the ${kind} of ${adventure}`} remove={remove} />
    </>
  );
  const isInPlay = kind === 'games' && adventure === game.adventure.id;
  return (
    <ListRow hint={`${kind} · ${sizeInWords(size)}`} buttons={isInPlay ? <ShortenLog /> : others}>
      <strong>{adventure}</strong>
    </ListRow>
  );
}

export function StorageDialog({ close }: { close: () => void }) {
  const { game } = useApp();
  const [measured, setMeasured] = useState<Awaited<ReturnType<typeof measureStorage>>>();
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => void measureStorage().then(setMeasured), []);
  async function remove(use: Use): Promise<void> {
    if (!game.mayAct()) return;
    await freeStorage(game, use).catch(() => setFailed(true));
    setMeasured(await measureStorage());
  }
  return (
    <Dialog title="Storage" onClose={close} closer="close">
      <p>This is what Castellan keeps in this browser. What you remove here can’t be brought back.</p>
      {hasFailed && <p role="alert">The browser would not remove that. Free some room on the disk itself.</p>}
      <ul class="bare-list saves-list">
        {measured?.uses.map((use) => (
          <UseRow key={`${use.kind}:${use.adventure}`} use={use} remove={() => void remove(use)} />
        ))}
      </ul>
      {measured && measured.rest > 0 && (
        <Hint>
          About {sizeInWords(measured.rest)} more belongs to other pages, such as the home page’s drafts. Remove those
          on the home page.
        </Hint>
      )}
    </Dialog>
  );
}
