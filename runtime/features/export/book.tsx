import type { GameMap } from '../../contract/adventure';
import { areasOf, byId, entryTitle } from '../../contract/lookup';
import { walk } from '../../contract/prose';
import { lookOf } from '../../ui/appearance';
import { useApp } from '../../ui/use-game';
import { mapAspect } from '../map/rules/ground';
import { pinsOn } from '../map/rules/pins';
import { spot } from '../map/sheet';
import { onPaper, PaperImage, PaperStatBlock } from './paper-text';
import { exportRules } from './rules';

function PaperMap({ map }: { map: GameMap }) {
  const { adventure, session } = useApp(exportRules).game;
  if (!map.image) return null;
  const areas = areasOf(adventure);
  return (
    <figure class="book-map" style={{ '--aspect': mapAspect(adventure, map) }}>
      {adventure.maps.length > 1 && <figcaption class="heading">{map.name}</figcaption>}
      <div>
        <PaperImage media={map.image} alt={map.name} />
        {[...pinsOn(adventure, session.value.prep, map)].map(([id, at]) => (
          <b key={id} style={spot(at)}>
            {byId(areas, id)?.key || byId(areas, id)?.name}
          </b>
        ))}
      </div>
    </figure>
  );
}

/** The whole adventure, for paper. */
export function Book() {
  const app = useApp(exportRules);
  const { title, subtitle, entries, maps, monsters, pace } = app.game.adventure;
  const { notes } = app.game.session.value;
  const nodes = entries.flatMap(({ prose }) => walk(prose));
  const placed = new Set(nodes.map((node) => node.type === 'statblock' && node.monster));
  const unplaced = monsters.filter(({ id }) => !placed.has(id));
  return (
    <div class="book" data-look={lookOf(app)} data-theme="light">
      <header>
        <h1 class="heading">{title}</h1>
        {subtitle && <p>{subtitle}</p>}
      </header>
      {maps.map((map) => (
        <PaperMap key={map.id} map={map} />
      ))}
      <div class="book-text prose">
        {entries.map((entry) => (
          <section key={entry.id} data-kind={entry.kind}>
            <h2 class="book-title">{entryTitle(entry)}</h2>
            {onPaper(entry.prose)}
            {byId(notes, entry.id) && <p class="book-note">{byId(notes, entry.id)?.text}</p>}
          </section>
        ))}
        {unplaced.length > 0 && <h2 class="book-title">Stat blocks</h2>}
        {unplaced.map(({ id }) => (
          <PaperStatBlock key={id} id={id} />
        ))}
        {pace.length > 0 && <h2 class="book-title">Pace</h2>}
        {pace.map(({ minutes, text }) => (
          <div>
            <b>{minutes} min</b> {text}
          </div>
        ))}
      </div>
    </div>
  );
}
