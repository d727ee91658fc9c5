import { gameInPage } from '../../contract/page';
import type { Game } from '../../core/game';
import { differsWidely } from '../../core/rebuild/differs-widely';
import type { Outline } from '../../contract/outline/schema';
import type { App } from '../../ui/app';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { fileOf, storageOf } from './browser-storage';
import { refusal } from './files';
import { isInUse, type GameFile } from './formats';
import { addParty, partyNamed, renameParty, switchParty } from './parties';
import { readSession, unpacked } from './session-file';
import { describeAreas, summary } from './summary';

/** A saved page has its game before its pictures, and reading a whole film as text would hang the page. */
const MOST_READ = 64 * 1024 * 1024;

function loadInto(game: Game, party: string, file: GameFile): void {
  switchParty(game, party);
  game.load(file, 'load session');
  const { parties, campaign } = storageOf(game);
  const whose = parties.value.list.length > 1 ? ` of ${campaign.playing.name}` : '';
  game.showToast(`Loaded the game${whose} at ${summary(file)}. Undo takes it back.`);
}

function askWhichParty({ game, dialog }: App, file: GameFile): void {
  const { playing } = storageOf(game).campaign;
  function choose(party: () => string): void {
    dialog.value = null;
    if (game.mayAct()) loadInto(game, party(), file);
  }
  const buttons = (
    <>
      <Button onClick={() => choose(() => playing.id)}>replace this game</Button>
      <Button strong onClick={() => choose(() => addParty(game, file.party))}>
        add the party
      </Button>
    </>
  );
  dialog.value = ({ close }) => (
    <Dialog title="Whose game is this?" onClose={close} closer="cancel" buttons={buttons}>
      <p>
        The file holds the game of <strong>{file.party}</strong> ({summary(file)}), and no party here has that name. Add
        that party, or put its game in the place of the one that <strong>{playing.name}</strong> is playing.
      </p>
    </Dialog>
  );
}

/** A file goes to the party that it names. */
function loadFile(app: App, file: GameFile): void {
  const { game } = app;
  if (!game.mayAct()) return;
  const { list, playing } = storageOf(game).parties.value;
  const isUnused = list.length === 1 && !isInUse(fileOf(game).play.state, game.rules);
  if (isUnused && file.party.trim()) renameParty(game, playing, file.party);
  const party = isUnused ? playing : partyNamed(game, file.party)?.id;
  if (party === undefined) askWhichParty(app, file);
  else loadInto(game, party, file);
}

/** Another adventure's fog would uncover this one's map. */
function askWhichAdventure(app: App, file: GameFile, { areas }: Outline): void {
  function load(): void {
    app.dialog.value = null;
    loadFile(app, file);
  }
  const button = <Button onClick={load}>the same adventure: load it</Button>;
  app.dialog.value = ({ close }) => (
    <Dialog title="Is this the same adventure?" onClose={close} closer="cancel" buttons={button}>
      <p>The file has this title, but its areas are not like this page’s. It has {describeAreas(areas)}.</p>
    </Dialog>
  );
}

export async function loadSession(app: App, chosen: File): Promise<void> {
  const { game } = app;
  const text = await chosen
    .slice(0, MOST_READ)
    .text()
    .catch(() => '');
  const read = readSession((text.startsWith('<') && gameInPage(text)) || text, game);
  refusal.value = typeof read === 'string' ? `“${chosen.name}” ${read} Nothing has changed.` : '';
  if (typeof read === 'string' || !game.mayAct()) return;
  const file = await unpacked(read);
  const { outline } = file.play;
  if (outline && differsWidely(outline, game.outline)) askWhichAdventure(app, file, outline);
  else loadFile(app, file);
}

/** Call it before the listener for pictures, which takes any file that this leaves. */
export function listenForSessions(app: App): void {
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented || file.type.startsWith('image/')) return;
    event.preventDefault();
    void loadSession(app, file);
  });
}
