import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { useApp } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { logRules } from '../log/rules';
import type { Party } from './formats';
import { RemoveButton } from './lists';
import { addParty, LONGEST_PARTY_NAME, removeParty, renameParty, switchParty } from './parties';
import { storageOf } from './browser-storage';

interface RowProps {
  party: Party;
  isPlaying: boolean;
  play: (id: string) => void;
}

function PartyRow({ party, isPlaying, play }: RowProps) {
  const { game } = useApp(logRules);
  const { turn } = isPlaying ? game.session.value : storageOf(game).campaign.game(party.id).play.state;
  function rename({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    if (currentTarget.value.trim() && game.mayAct()) renameParty(game, party.id, currentTarget.value);
    else currentTarget.value = party.name;
  }
  return (
    <li class="row">
      <input
        class="grow"
        aria-label={`Name of ${party.name}`}
        maxLength={LONGEST_PARTY_NAME}
        value={party.name}
        onChange={rename}
      />
      <span class="hint">turn {turn}</span>
      <span class="row saves-party-buttons">
        {isPlaying ? (
          <strong>playing now</strong>
        ) : (
          <>
            <Button aria-label={`play as ${party.name}`} onClick={() => game.mayAct() && play(party.id)}>
              play
            </Button>
            <RemoveButton quiet what={party.name} remove={() => game.mayAct() && removeParty(game, party)} />
          </>
        )}
      </span>
    </li>
  );
}

export function PartiesDialog({ close }: { close: () => void }) {
  const { game } = useApp(logRules);
  const { list, playing } = useWatched(storageOf(game).parties);
  const isLive = useWatched(game.storage.lock.status) === 'live';
  const [name, setName] = useState('');

  function play(id: string): void {
    switchParty(game, id);
    game.showToast(`Now playing: ${storageOf(game).campaign.playing.name}`);
    close();
  }
  return (
    <Dialog title="Parties" onClose={close} closer="close">
      <p>Each party has a game of its own. They share the pins, shapes and patches that you have prepared.</p>
      {!isLive && <p role="alert">Another tab is playing. Take over first.</p>}
      <fieldset class="saves-parties" disabled={!isLive}>
        <ul class="bare-list">
          {list.map((party) => (
            <PartyRow key={party.id} party={party} isPlaying={party.id === playing} play={play} />
          ))}
        </ul>
        <Form class="row" submit={() => name.trim() && game.mayAct() && play(addParty(game, name))}>
          <input
            class="grow"
            aria-label="New party’s name"
            placeholder="A new party’s name"
            autofocus
            maxLength={LONGEST_PARTY_NAME}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <Button strong disabled={!name.trim()}>
            new party
          </Button>
        </Form>
      </fieldset>
    </Dialog>
  );
}
