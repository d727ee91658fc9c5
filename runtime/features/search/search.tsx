import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Adventure } from '../../contract/adventure';
import { memoize } from '../../contract/memoize';
import { readDice } from '../../dice/typed-dice';
import type { App } from '../../ui/app';
import { Button } from '../../ui/button';
import { allCommands, isAvailable, keysOf } from '../../ui/command';
import { Dialog } from '../../ui/dialog';
import { useApp, withRules } from '../../ui/use-game';
import { logRules } from '../log/rules';
import { noteRules } from '../notes/rules';
import { partyRules } from '../party/rules';
import { inNotes, inParty, type Findable } from './findable';
import { Finder, type Hit } from './finder';
import { goTo } from './go-to';
import { Result } from './result';
import './search.css';

/** The index is made on first use, in slices short enough to type between. */
const SLICE_MS = 12;
const finderFor = memoize((adventure: Adventure, { features }: App) => new Finder(adventure, features));

const commandsOf = (app: App): Findable[] =>
  allCommands(app)
    .filter((command) => command.id !== 'search' && isAvailable(command, app))
    .map((command) => {
      const { id, name, does = '' } = command;
      return { kind: 'command', target: id, title: name, text: does, key: keysOf(command)[0] };
    });

function finderOf(app: App): Finder {
  const { adventure, session } = withRules(app, noteRules, logRules, partyRules).game;
  const finder = finderFor(adventure, app);
  finder.refresh([...commandsOf(app), ...inParty(session.value), ...inNotes(adventure, session.value)]);
  return finder;
}

/** Dice come first, unless they are also an area's key, as `D6` can be. */
function withDice(typed: string, hits: Hit[]): Hit[] {
  if (!/\d/.test(typed) || 'fault' in readDice(typed)) return hits;
  const roll: Hit = { kind: 'dice', target: typed, title: `roll ${typed}`, text: '', terms: new Set(), isByName: true };
  return hits.toSpliced(hits[0]?.kind === 'area' && hits[0].isByName ? 1 : 0, 0, roll);
}

export function Search({ close }: { close: () => void }) {
  const app = useApp();
  const [finder] = useState(() => finderOf(app));
  const [isRead, setRead] = useState(() => finder.read(SLICE_MS));
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState(0);
  const list = useRef<HTMLUListElement>(null);
  const find = (words: string) => withDice(words, finder.find(words));
  const hits = useMemo(() => find(typed), [typed, isRead]);

  useEffect(() => {
    const readOn = () => (finder.read(SLICE_MS) ? setRead(true) : void (timer = setTimeout(readOn)));
    let timer = setTimeout(readOn);
    return () => clearTimeout(timer);
  }, [finder]);
  useLayoutEffect(() => list.current?.children[chosen]?.scrollIntoView({ block: 'nearest' }), [chosen, hits]);

  function choose(hit?: Hit): void {
    if (!hit) return;
    close();
    goTo(app, hit);
  }
  function pressKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setChosen((chosen + step + hits.length) % hits.length || 0);
    // A quick typist may be ahead of the index.
    else if (event.key === 'Enter')
      choose(isRead || chosen > 0 ? hits[chosen] : (finder.read(Infinity), find(typed)[0]));
    else if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
  }
  const nothing = isRead ? `Nothing matches “${typed.trim()}”.` : 'Still reading the adventure…';
  return (
    <Dialog title="Search" onClose={close}>
      <div class="row search">
        <input
          class="grow"
          role="combobox"
          aria-label="Search"
          aria-expanded={hits.length > 0}
          aria-controls="search-hits"
          aria-activedescendant={hits[chosen] && `search-hit-${chosen}`}
          placeholder="An area, a name, a monster, a command…"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="go"
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setChosen(0);
          }}
          onKeyDown={pressKey}
        />
        <Button quiet aria-label="close" onClick={close}>
          ✕
        </Button>
      </div>
      <ul ref={list} id="search-hits" class="bare-list search-hits" role="listbox" aria-label="Found" hidden={!hits[0]}>
        {hits.map((hit, i) => (
          <li key={i} id={`search-hit-${i}`} role="option" aria-selected={i === chosen} onClick={() => choose(hit)}>
            <Result hit={hit} />
          </li>
        ))}
      </ul>
      <p class={hits[0] ? 'unseen' : 'hint'} role="status">
        {hits[0]
          ? `${hits.length} found`
          : typed.trim()
            ? nothing
            : 'It finds text, tables and your notes too, and rolls dice such as 2d6+1.'}
      </p>
    </Dialog>
  );
}

export function SearchButton() {
  const app = useApp();
  return (
    <Button quiet title="Search (/ or Ctrl+K)" onClick={() => (app.dialog.value = Search)}>
      search
    </Button>
  );
}
