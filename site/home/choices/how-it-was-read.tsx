import './choices.css';
import { useState } from 'preact/hooks';
import type { Built } from '../../build/messages';
import type { Reading } from '../../build/reading';
import { Choice, counted } from './choice';
import type { Chooser } from './chooser';
import { FrontMatter } from './front-matter';
import { MapChoice } from './map-choice';
import { Outline } from './outline';
import { SystemChoice } from './system-choice';

const STYLES = {
  headings: 'Headings',
  bold: 'Bold numbers',
  list: 'A numbered list',
  notes: 'One to a note',
  none: 'No areas',
};

function AreaChoice({ reading: { guesses, written }, chooser }: { reading: Reading; chooser: Chooser }) {
  const { chosen, others, holders } = guesses;
  const styles = [chosen, ...others].flatMap(({ style, count }): [string, string][] =>
    style === 'none' ? [] : [[style, `${STYLES[style]} (${count})`]],
  );
  const held = holders.map(({ name, value, count }): [string, string] => [value, `${name} (${count})`]);
  const holder = chooser.choices.areas_under ?? holders.find((one) => one.chosen)?.value ?? '';
  const isGuessed = holder !== '' && chooser.choices.areas_under === undefined && !written.areas_under;
  return (
    <li>
      <b aria-live="polite">{chosen.summary}</b>
      {others.length > 0 && (
        <Choice
          label="Area style"
          value={chooser.choices.areas ?? chosen.style}
          options={[...new Map([...styles, ['none', STYLES.none]])]}
          onChoose={(areas) => chooser.choose({ areas })}
        />
      )}
      {holders.length > 0 && (
        <Choice
          label="Areas under"
          value={holder}
          options={isGuessed ? held : [['', 'No heading chosen'], ...held]}
          onChoose={(value) =>
            chooser.choose({
              areas_under: value,
              areas: chooser.choices.areas === 'none' ? undefined : chooser.choices.areas,
            })
          }
        />
      )}
    </li>
  );
}

function TableChoice({ built: { found, reading }, chooser }: { built: Built; chooser: Chooser }) {
  return (
    <li>
      <b>{counted(found.tables.length, 'table')}</b>
      {found.tables.length > 0 && (
        <Choice
          label="Wandering table"
          value={chooser.choices.wandering ?? reading.wandering ?? ''}
          options={[['', 'None'], ...new Map(found.tables.map((title) => [title, title]))]}
          onChoose={(wandering) => chooser.choose({ wandering })}
        />
      )}
    </li>
  );
}

/** The panel starts shut for a file that needed no guesses. */
function hasGuesses({ reading, problems }: Built): boolean {
  const isGuess = problems.some(({ severity, code }) => severity === 'note' && /^(?:areas|maps?)-/.test(code));
  return (
    isGuess ||
    reading.guesses.folders.length > 0 ||
    reading.guesses.chosen.count === 0 ||
    Object.keys(reading.choices).length > 0
  );
}

export function HowItWasRead({ built, chooser }: { built: Built; chooser: Chooser }) {
  const { reading } = built;
  const [isOpen, setOpen] = useState(() => hasGuesses(built));
  return (
    <details class="reading" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{isOpen ? 'How it was read' : 'Change how it was read'}</summary>
      {isOpen && (
        <>
          <div class="reading-columns">
            <ul class="guesses" aria-label="What was inferred">
              {reading.notes > 1 && (
                <li>
                  <b>
                    {reading.notes} notes, starting with {reading.file}
                  </b>
                </li>
              )}
              <AreaChoice reading={reading} chooser={chooser} />
              <SystemChoice reading={reading} chooser={chooser} />
              <TableChoice built={built} chooser={chooser} />
              <MapChoice built={built} chooser={chooser} />
            </ul>
            <Outline reading={reading} chooser={chooser} />
          </div>
          <FrontMatter chooser={chooser} file={reading.file} hasFrontMatter={Object.keys(reading.written).length > 0} />
        </>
      )}
    </details>
  );
}
