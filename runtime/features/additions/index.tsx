import { byId } from '../../contract/lookup';
import { runsIn } from '../../contract/runs';
import { asBuilt } from '../../core/additions';
import type { AppOf, Feature } from '../../ui/app';
import { opensDialog } from '../../ui/command';
import { readingOf } from '../areas/reading';
import { editEntry, editMonster } from './add-dialogs';
import { isSetAside } from './add-to';
import { AdditionList, additionsOf, AdditionsDialog } from './addition-list';
import { CorrectDialog } from './correct-dialog';
import { titleAt } from './markdown';
import { additionRules } from './rules';

type App = AppOf<typeof additionRules>;

function correctOpenEntry(app: App): void {
  const { game } = app;
  const id = readingOf(app).entry.value?.id;
  const entry = byId(asBuilt(game.adventure).entries, id);
  const added = byId(game.session.value.prep.addedEntries, id);
  if (added) editEntry(app, added);
  else if (entry && runsIn(entry.prose).length > 0)
    app.dialog.value = ({ close }) => <CorrectDialog entry={entry} close={close} />;
  else game.showToast('This entry has no words to correct.');
}

/** At each opening, since an edit as small as another die is no rebuild to the outline. */
function tellOfSetAside(app: App): void {
  const { adventure, rebuilt } = app.game;
  const setAside = additionsOf(app).corrections.filter((correction) => isSetAside(correction, adventure));
  const titles = [...new Set(setAside.map(({ entry }) => titleAt(adventure, entry)))].join(', ');
  const news = `words that you wrote in ${titles} no longer fit the file, and are kept under “your additions”`;
  if (titles) rebuilt.value = [rebuilt.value, news].filter(Boolean).join('; ');
}

export const additionsFeature = {
  rules: additionRules,
  commands: [
    { id: 'correct', name: 'correct the words', does: 'Edit the open entry', menu: 'improvise', run: correctOpenEntry },
    { id: 'add-room', name: 'add a room', menu: 'improvise', run: (app) => editEntry(app, {}) },
    { id: 'add-person', name: 'add a person', menu: 'improvise', run: (app) => editEntry(app, { key: null }) },
    { id: 'add-creature', name: 'add a creature', menu: 'improvise', run: (app) => editMonster(app, {}) },
    {
      id: 'additions',
      name: 'your additions',
      does: 'Copy them as Markdown',
      menu: 'improvise',
      available: (app) => Object.values(additionsOf(app)).some((list) => list.length > 0),
      run: opensDialog(AdditionsDialog),
    },
  ],
  start: tellOfSetAside,
  slots: { belowEntry: AdditionList },
} satisfies Feature<App>;
