import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../core/game';
import { isPlayed } from '../../core/new-game';
import { isAlike } from '../../core/rebuild/differs-widely';
import { storedAdventures } from '../../platform/game-database';
import { Alert } from '../../ui/alert';
import { Button } from '../../ui/button';
import { useApp } from '../../ui/use-game';
import { storageOf } from './browser-storage';
import type { Campaign } from './campaign';
import { readCampaigns } from './open-storage';
import { bringOver } from './parties';
import { releasedAdventures } from './released-games';

interface Former {
  title: string;
  campaign: Campaign;
}

/** Games go by the adventure's title, so a new title would seem to have lost them. */
async function findFormer(game: Game): Promise<Former | null> {
  const { adventure, session, rules } = game;
  if (isPlayed(session.value, rules) || storageOf(game).parties.value.list.length > 1) return null;
  const titles = new Set([...(await storedAdventures().catch(() => [])), ...releasedAdventures()]);
  titles.delete(adventure.id);
  for (const title of titles) {
    const campaigns = await readCampaigns(title, rules);
    const campaign = campaigns.find(({ outline }) => outline && isAlike(outline, game.outline));
    if (campaign) return { title, campaign };
  }
  return null;
}

export function Retitled() {
  const { game } = useApp();
  const [former, setFormer] = useState<Former | null>(null);
  useEffect(() => void findFormer(game).then(setFormer), [game]);
  if (!former) return null;
  const dismiss = () => setFormer(null);
  const button = <Button onClick={() => bringOver(game, former.campaign) && dismiss()}>bring it over</Button>;
  return (
    <Alert role="status" buttons={button} dismiss={dismiss}>
      This browser holds a game of “{former.title}”, which looks like this adventure under another title.
    </Alert>
  );
}
