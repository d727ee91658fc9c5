import { extensionOf, identify } from '../project/picture-bytes';
import { Refusal, type Folder, type Job } from './importer';
import { noteName, oneLine } from './markdown';

/** A map by itself starts an adventure, with one area to write over. */
export function convert({ name, bytes }: Job): Promise<Folder> {
  const kind = identify(bytes);
  if ('unusable' in kind || !kind.type.startsWith('image/'))
    throw new Refusal('import-damaged', 'This file is damaged, or is not a picture. Save it as PNG or JPEG.');
  const image = `maps/map.${extensionOf(kind.type)}`;
  const title = oneLine(name.replace(/[_-]/g, ' ')) || 'Map';
  const blocks = [
    `---\ntitle: ${JSON.stringify(title)}\nmap: ${image}\n---`,
    '### 1. First room',
    '> What the players see as they come in.',
    'What only you know. Give each room on the map a heading like this one.',
  ];
  return Promise.resolve({ [noteName(title)]: `${blocks.join('\n\n')}\n`, [image]: bytes });
}
