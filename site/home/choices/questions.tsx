import type { Reading } from '../../build/reading';
import { Choice, counted } from './choice';
import type { Chooser } from './chooser';
import { settingLines } from './front-matter';

interface Props {
  reading: Reading;
  chooser: Chooser;
}

const HOLDERS_OFFERED = 3;

export function WhichAdventure({ reading: { adventures }, chooser }: Props) {
  if (!adventures) return null;
  return (
    <div class="question">
      <p>
        {adventures.taken === null
          ? `${adventures.choices.length} notes here could each be an adventure. They are read as one, unless you choose.`
          : `This folder holds ${adventures.choices.length} adventures. Which do you want?`}
      </p>
      <Choice
        label="Adventure to build"
        value={chooser.adventure ?? ''}
        options={[
          ...adventures.choices.map(({ path, title }): [string, string] => [path, `${title} (${path})`]),
          ['', 'All the notes, as one adventure'],
        ]}
        onChoose={(path) => chooser.chooseAdventure(path || null)}
      />
    </div>
  );
}

export function AreTheseYourChoices({ chooser }: Pick<Props, 'chooser'>) {
  const { doubt } = chooser;
  if (!doubt) return null;
  const lines = settingLines(doubt.choices);
  return (
    <div class="question" role="group" aria-label="Earlier choices">
      <p>
        You once changed how “{doubt.title}” was read. This may be the same adventure, but those choices have not been
        used.
      </p>
      {lines.length > 0 && <pre>{lines.join('\n')}</pre>}
      {!!doubt.choices.map_fixes?.length && <p>They include your fixes to its maps.</p>}
      <button class="chip" onClick={() => chooser.choose(doubt.choices)}>
        Use those choices
      </button>
      <button class="chip" onClick={chooser.forget}>
        This is another adventure
      </button>
    </div>
  );
}

/** With no areas there are no pins and nothing to mark as explored, so this one guess is worth asking about. */
export function WhereAreTheAreas({ reading: { guesses, written }, chooser }: Props) {
  const isMeant = (chooser.choices.areas ?? written.areas) === 'none';
  if (guesses.chosen.count > 0 || guesses.holders.length === 0 || isMeant) return null;
  return (
    <div class="question">
      <p>No numbered areas were found. You can play as it is, or say which headings are the areas:</p>
      {guesses.holders.slice(0, HOLDERS_OFFERED).map(({ name, value, count }) => (
        <button key={value} class="chip" onClick={() => chooser.choose({ areas_under: value, areas: undefined })}>
          {counted(count, 'heading')} under “{name}”
        </button>
      ))}
    </div>
  );
}
