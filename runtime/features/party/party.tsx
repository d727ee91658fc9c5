import { useEffect } from 'preact/hooks';
import { characterId } from '../../contract/ids';
import { Button } from '../../ui/button';
import { Panel } from '../../ui/panel';
import { useApp, useFields, useGame } from '../../ui/use-game';
import { Lasting } from '../monsters/lasting';
import { Tracker } from '../monsters/tracker';
import { rememberParty } from './last-party';
import { PartyDialog } from './party-dialog';
import { characterCreature, partyRules } from './rules';
import './party.css';

export function Party() {
  const app = useApp(partyRules);
  const { characters } = useGame(partyRules).session;
  if (characters.length === 0) return null;
  const edit = (
    <Button quiet aria-label="edit the party" onClick={() => (app.dialog.value = PartyDialog)}>
      edit
    </Button>
  );
  return (
    <Panel id="party" title="Party" class="party-panel" aside={edit}>
      <ol class="bare-list party" aria-label="Marching order">
        {characters.map((who) => {
          const creature = characterCreature(who);
          return (
            <li key={who.id}>
              <span class="grow" title={who.name}>
                {who.name}
              </span>
              {who.ac && <span class="hint figures">AC {who.ac}</span>}
              {creature && <Tracker creature={creature} />}
              <span class="party-lasting">
                <Lasting id={characterId(who)} name={who.name} />
              </span>
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}

/** Keeps the characters for the next adventure that this browser opens. */
export function RememberParty() {
  const { characters } = useFields(partyRules, 'characters');
  useEffect(() => rememberParty(characters), [characters]);
  return null;
}
