import type { Adventure } from '../../contract/adventure';
import { areasOf } from '../../contract/lookup';
import { Button } from '../../ui/button';
import { Hint } from '../../ui/layout';
import type { Campaign } from './campaign';
import { ListRow } from './lists';
import { describeAreas, describeGame } from './summary';
import './saves.css';

interface Props {
  adventure: Adventure;
  campaigns: Campaign[];
  answer: (campaign: Campaign | null) => void;
}

/** It stands in the page's place, so that no game is open until the GM has said which. */
export function SameTitleQuestion({ adventure, campaigns, answer }: Props) {
  return (
    <main class="saves-question">
      <h1 class="heading">Is this the same adventure?</h1>
      <p role="alert">
        This browser already holds a game under the title “{adventure.title}”, but its areas are not like this page’s.
        The players see nothing until you choose, and no game is lost either way.
      </p>
      <ul class="bare-list saves-list">
        <ListRow
          buttons={
            <Button strong onClick={() => answer(null)}>
              another adventure: start a new game
            </Button>
          }
        >
          <strong>This page</strong> has {describeAreas(areasOf(adventure))}.
        </ListRow>
        {campaigns.map((campaign) => (
          <ListRow
            key={campaign.id}
            hint={describeGame(campaign)}
            buttons={<Button onClick={() => answer(campaign)}>the same adventure: continue</Button>}
          >
            <strong>A saved game</strong> has {describeAreas(campaign.outline?.areas)}.
          </ListRow>
        ))}
      </ul>
      <Hint>
        A game is listed with the areas of the page that last opened it. If you continued this adventure’s game in
        another by mistake, continue it here.
      </Hint>
    </main>
  );
}
