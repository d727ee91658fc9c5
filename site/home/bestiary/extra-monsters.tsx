import type { Reading } from '../../build/reading';
import type { Chooser } from '../choices/chooser';

/** Monsters that the text doesn't name, for improvising. */
export function ExtraMonsters({ reading, chooser }: { reading: Reading; chooser: Chooser }) {
  const written = reading.written.extra_monsters?.split(/[,;]/).flatMap((name) => name.trim() || []);
  const extras = chooser.choices.extra_monsters ?? written ?? [];
  const offered = reading.bestiary.lendable.filter((name) => !extras.includes(name));
  const choose = (names: string[]) => chooser.choose({ extra_monsters: names });
  return (
    <>
      {offered.length > 0 && (
        <form
          class="bestiary-row"
          onSubmit={(event) => {
            event.preventDefault();
            const typed = new FormData(event.currentTarget).get('monster');
            if (typeof typed === 'string' && typed.trim()) choose([...new Set([...extras, typed.trim()])]);
            event.currentTarget.reset();
          }}
        >
          <label>
            Another monster, for improvising <input name="monster" list="lendable" autocomplete="off" />
          </label>
          <datalist id="lendable">
            {offered.map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
          <button class="chip">Embed</button>
        </form>
      )}
      <p class="bestiary-row">
        {extras.map((name) => (
          <button
            key={name}
            class="chip"
            aria-label={`Remove ${name}`}
            onClick={() => choose(extras.filter((other) => other !== name))}
          >
            {name} ✕
          </button>
        ))}
      </p>
    </>
  );
}
