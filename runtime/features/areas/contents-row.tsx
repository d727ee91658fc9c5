import type { Entry } from '../../contract/adventure';
import { plainText } from '../../contract/prose';
import { memo } from '../../ui/memo';
import { useApp } from '../../ui/use-game';
import { readingOf } from './reading';

const OPENING = 48;

/** Stands in for the name of an area that has none: its first sentence, or as much as fits. */
function firstWords({ prose }: Entry): string {
  const text = plainText(prose.slice(0, 4))
    .trim()
    .slice(0, OPENING + 1);
  const sentence = /^(.{8,}?)(?:[.!?:;]\s|[.。]$|。|\n)/.exec(text)?.[1];
  return sentence ?? (text.length > OPENING ? `${text.replace(/[\s,]+\S*$/, '')}…` : text);
}

interface Props {
  entry: Entry;
  depth: number;
  current: boolean;
  /** Its marks, with spaces between. */
  marked: string;
}

export const ContentsRow = memo(({ entry, depth, current, marked }: Props) => {
  const marks = marked ? marked.split(' ') : [];
  const app = useApp();
  const isArea = entry.kind === 'area';
  return (
    <li style={{ '--depth': depth }}>
      <button
        class="contents-row"
        aria-current={current}
        title={marks.join(', ') || undefined}
        data-marks={marked}
        onClick={() => readingOf(app).open(entry.id)}
      >
        {isArea && entry.key && <span class="contents-key figures">{entry.key} </span>}
        <span class="contents-name" data-nameless={!entry.name}>
          {entry.name || firstWords(entry)}
        </span>
        <span class="contents-marks" aria-hidden="true">
          {marks.map((mark) => (
            <i key={mark} data-mark={mark} />
          ))}
        </span>
      </button>
    </li>
  );
});
