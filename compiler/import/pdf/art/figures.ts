import { MAP_FIELDS, writeMapBlock, type MapBlock } from '../../../../runtime/contract/map-block';
import { inPercent } from '../../../project/walls/geometry';
import type { Job } from '../../importer';
import { asText, oneLine } from '../../markdown';
import { grown, height, joined, meets, middle, width } from './boxes';
import type { Art, Figure } from '../figure';
import type { Key } from './keys';
import type { Run } from './letters';
import type { Encoded } from './pixels';
import type { Plate } from './plate';

/** A line of the block that opens with one of these is no pin. */
const NOT_A_PIN = new Set<string>([...MAP_FIELDS, 'patch']);

/** The labels that say something, so that they can still be read and searched for. */
const wording = ({ labels, name, isMap }: Plate) =>
  [...new Set(joinLines(labels).map(({ text }) => text))]
    .filter((text) => !(isMap && text === name))
    .map(asText)
    .join(' · ');

const onMap = (percent: number) => Math.min(100, Math.max(0, Math.round(percent * 10) / 10));

/** A name that is printed on several lines is one label. */
function joinLines(labels: Run[]): Run[] {
  const names: Run[] = [];
  for (const run of labels.filter(({ text }) => /\p{L}{2}/u.test(text))) {
    const isAbove = ({ box, size }: Run) =>
      size === run.size && box.top < run.box.top - size / 2 && meets(grown(box, size / 2), run.box);
    const above = names.find(isAbove);
    if (above) Object.assign(above, { text: `${above.text} ${run.text}`, box: joined(above.box, run.box) });
    else names.push({ ...run });
  }
  return names;
}

function placeNames(labels: Run[]): Key[] {
  const names = joinLines(labels).filter(
    ({ text }) => /^\p{Lu}[^:`|]*$/u.test(text) && !NOT_A_PIN.has(text.toLowerCase()),
  );
  return [...new Map(names.map((run) => [run.text, { key: run.text, run }])).values()];
}

/** At its keys, or else at its names. Those that no area has are taken out later. */
function pinsOf({ box, keys, labels }: Plate): MapBlock['pins'] {
  return (keys.length > 0 ? keys : placeNames(labels)).map(({ key, run }) => {
    const [x, y] = middle(run.box);
    const [across, down] = inPercent([x - box.left, y - box.top], [width(box), height(box)]);
    return { label: key, point: [onMap(across), onMap(down)] };
  });
}

/** Names the plates' files, and writes the Markdown that shows them. */
export function figuresOf(plates: readonly Plate[], doubt: Job['doubt']): Art {
  const files: Art['files'] = {};
  const keep = (stem: string, { extension, bytes }: Encoded) => {
    files[`${stem}.${extension}`] = bytes;
    return `${stem}.${extension}`;
  };
  const names = new Set<string>();
  const figures = plates.map((plate, i): Figure => {
    const { page, keys, forPlayers } = plate;
    // Text is printed over it, so it stands at the foot of that text and doesn't part the columns.
    const box = plate.isPaper ? { ...plate.box, top: plate.box.bottom } : plate.box;
    const words = wording(plate);
    const labels = plate.isTyped ? [plate.box] : plate.labels.map((run) => grown(run.box, 1));
    if (!plate.isMap) {
      const nth = plates.slice(0, i).filter((other) => other.page === page && !other.isMap).length;
      const path = keep(`art/page-${page}${nth ? `-${nth + 1}` : ''}`, plate.picture);
      return { kind: 'picture', page, box, labels, markdown: `![](${path})${words && `\n\n*${words}*`}` };
    }
    const number = names.size + 1;
    const title = oneLine(plate.name).replaceAll('`', "'") || `Map ${number}`;
    const name = names.has(title) ? `${title} (${number})` : title;
    names.add(name);
    const image = keep(`maps/map-${number}`, plate.picture);
    const playerImage = forPlayers ? keep(`maps/map-${number}-players`, forPlayers) : undefined;
    const check =
      keys.length > 0
        ? `Secret doors and traps that are drawn on “${name}” are on the players’ map too. The page hides the marks that it recognises, such as an S. Hide any others with patches.`
        : `“${name}” has no room numbers that are text, so check its pins and place any that it lacks. The players see all that is drawn on it, so hide any secrets with patches.`;
    doubt(check, page);
    const block = writeMapBlock({ name, image, playerImage, pins: pinsOf(plate) });
    return { kind: 'map', page, box, labels, markdown: block + (words && `\n\n*On the map: ${words}*`) };
  });
  return { figures, files };
}
