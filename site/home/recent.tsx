import './recent.css';
import { useEffect, useState } from 'preact/hooks';
import { removeDraftChoices } from '../build/choice-store';
import { formatTime } from '../common/format-time';
import type { Head } from '../drafts/records';
import { listDrafts, removeDraft } from '../drafts/store';
import { draftAddress } from '../drafts/use-open-draft';
import { listPages, removePage } from '../play/page-store';
import { playAddress, playTabName } from '../play/play';

type Game = Awaited<ReturnType<typeof listPages>>[number];

function GameRow({ game: { key, adventure, title = adventure, playedAt }, list }: { game: Game; list: () => void }) {
  function remove(): void {
    const question = `Remove the page of ${title} from this browser? Your game is kept, and goes on when you build it again.`;
    if (confirm(question)) void removePage(key).finally(list);
  }
  return (
    <li>
      <a href={playAddress(key)} target={playTabName(key)}>
        Play {title}
      </a>
      {playedAt && <small>{formatTime(playedAt)}</small>}
      <button class="link" aria-label={`Remove the page of ${title}`} onClick={remove}>
        Remove
      </button>
    </li>
  );
}

/** The games played here and the drafts. `onRemove` runs first, so that a draft that is open is not stored again. */
export function Recent({ onRemove }: { onRemove: (id: string) => Promise<void> }) {
  const [{ heads, unreadable }, setDrafts] = useState({ heads: [] as Head[], unreadable: 0 });
  const [games, setGames] = useState<Game[]>([]);
  function list(): void {
    listDrafts().then(setDrafts, () => undefined);
    listPages().then(setGames, () => undefined);
  }
  useEffect(() => {
    list();
    addEventListener('focus', list);
    return () => removeEventListener('focus', list);
  }, []);
  const remove = async ({ id, name }: Head) => {
    if (!confirm(`Remove the draft of ${name} from this browser? Files on your disk stay as they are.`)) return;
    await onRemove(id);
    await removeDraft(id).finally(list);
    removeDraftChoices(id);
  };
  if (games.length + heads.length + unreadable === 0) return null;
  return (
    <section class="recent" aria-label="Recent adventures">
      <h2>Recent adventures</h2>
      <ul>
        {games.map((game) => (
          <GameRow key={game.key} game={game} list={list} />
        ))}
        {heads.map((head) => (
          <li key={head.id}>
            <a href={draftAddress(head.id)}>{head.name}</a>
            <small>Draft, {formatTime(head.changed)}</small>
            <button class="link" aria-label={`Remove ${head.name}`} onClick={() => void remove(head)}>
              Remove
            </button>
          </li>
        ))}
      </ul>
      {unreadable > 0 && (
        <small>
          This version of Castellan can’t read {unreadable === 1 ? 'one draft' : `${unreadable} drafts`} here. Nothing
          has been removed.
        </small>
      )}
    </section>
  );
}
