import type { ComponentChildren } from 'preact';
import { addedTitle, mentionWords } from '../../contract/additions';
import type { Entry } from '../../contract/adventure';
import { asBuilt } from '../../core/additions';
import type { AppOf } from '../../ui/app';
import { Button } from '../../ui/button';
import { Dialog, type Closes } from '../../ui/dialog';
import { Hint } from '../../ui/layout';
import { useApp, useFields } from '../../ui/use-game';
import { editEntry, editMonster } from './add-dialogs';
import { isSetAside, notInFile, type Additions } from './add-to';
import { additionsMarkdown, titleAt } from './markdown';
import { additionRules } from './rules';

export const additionsOf = ({ game }: AppOf<typeof additionRules>): Additions =>
  notInFile(asBuilt(game.adventure), game.session.value.prep);

function AdditionRow({
  change,
  remove,
  children,
}: {
  change?: () => void;
  remove: () => void;
  children: ComponentChildren;
}) {
  return (
    <li class="row">
      <div class="grow">{children}</div>
      {change && (
        <Button quiet onClick={change}>
          change
        </Button>
      )}
      <Button quiet onClick={remove}>
        remove
      </Button>
    </li>
  );
}

/** What the GM has added to one entry, or without one to them all. */
export function AdditionList({ entry }: { entry?: Entry }) {
  const app = useApp(additionRules);
  const { adventure, act } = app.game;
  useFields(additionRules, 'prep');
  const { addedEntries, addedMonsters, corrections } = additionsOf(app);
  const isListed = (id: string) => !entry || entry.id === id;
  const where = (id: string) => !entry && `In ${titleAt(adventure, id)}: `;
  const remove = (id: string) => () => act({ type: 'removeAddition', id });
  const rows = [
    ...addedEntries
      .filter(({ id }) => isListed(id))
      .map((added) => (
        <AdditionRow key={added.id} change={() => editEntry(app, added)} remove={remove(added.id)}>
          You added {addedTitle(added)}
        </AdditionRow>
      )),
    ...addedMonsters
      .filter((added) => isListed(added.entry))
      .map((added) => (
        <AdditionRow key={added.id} change={() => editMonster(app, added)} remove={remove(added.id)}>
          {where(added.entry)}You added {mentionWords(added)}
        </AdditionRow>
      )),
    ...corrections
      .filter((correction) => isListed(correction.entry))
      .map((correction, i) => {
        const { entry: area, was, now } = correction;
        const isInText = !isSetAside(correction, adventure);
        return (
          <AdditionRow key={i} remove={() => act({ type: 'correct', area, runs: [{ ...correction, now: was }] })}>
            <details open={!isInText}>
              <summary>
                {where(area)}
                {isInText ? 'You corrected some words' : 'Your words no longer fit the file'}
              </summary>
              {was && <p>The author had: {was}</p>}
              {!isInText && <p>You wrote: {now}</p>}
            </details>
          </AdditionRow>
        );
      }),
  ];
  return rows.length > 0 ? (
    <ul class="bare-list hint addition-list" aria-label="Your additions">
      {rows}
    </ul>
  ) : null;
}

export function AdditionsDialog({ close }: Closes) {
  const app = useApp(additionRules);
  useFields(additionRules, 'prep');
  const { game } = app;
  const markdown = additionsMarkdown(game.adventure, additionsOf(app));
  const copy = () =>
    navigator.clipboard.writeText(markdown).then(
      () => game.showToast('Copied. Key the rooms as the rest of your file does.'),
      () => game.showToast('Select the Markdown, and copy it yourself.'),
    );
  const button = (
    <Button strong onClick={() => void copy()}>
      copy as Markdown
    </Button>
  );
  return (
    <Dialog title="Your additions" onClose={close} closer="close" buttons={button}>
      <AdditionList />
      <textarea aria-label="Markdown" rows={6} readOnly value={markdown} />
      <Hint>Or “save page” and drop it on the home page, to get your folder with these in it.</Hint>
    </Dialog>
  );
}
