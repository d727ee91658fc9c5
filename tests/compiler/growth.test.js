import { expect, test } from 'vitest';
import { logMarkdown } from '../../runtime/features/export/log-markdown';
import { newSession } from '../session/rules.js';
import { png } from '../support/case-parts.js';
import { compileText } from '../support/cases.js';

test('a long run of paragraphs, which is parsed in pieces, keeps its lists and links whole', async () => {
  const filler = 'Rain falls.\n\n'.repeat(30);
  const list = Array.from({ length: 30 }, (_, i) => `${i + 1}. Step\n\n    More.\n\n`).join('');
  const { adventure, report } = await compileText(
    `### 1. Moor\n\n[Mill]\n\n${filler}${list}${filler}[Mill]: https://example.com\n`,
  );
  const lists = adventure.entries.at(-1).prose.filter(({ tag }) => tag === 'ol');
  expect(lists.map(({ children }) => children.length)).toEqual([30]);
  expect(report.areas[0].text).toMatch(/^Mill\n(?![^]*example)/);
});

test.each(['---\ntitle: The Moor\n---\n', '# The Moor\n'])(
  'past the limit on lines, the title is read: %j',
  async (head) => {
    const { adventure } = await compileText(head + 'Rain.\n\n'.repeat(26_000));
    expect(adventure.id).toBe('The Moor');
  },
);

test('a picture in base64 is not in the text of the page as well', async () => {
  const data = Buffer.from(png()).toString('base64');
  const { adventure, media } = await compileText(`### 1. Moor\n\n![A hare](data:image/png;base64,${data})\n`);
  expect(media).toHaveLength(1);
  expect(JSON.stringify(adventure)).not.toContain(data);
});

test('an area’s notes stay text in the exported log', () => {
  const notes = [{ id: '1', title: 'Moor', text: '# Oath\n<img src=x>\n\n- *owed*' }];
  expect(logMarkdown({ title: 'Fen', entries: [] }, { ...newSession(), notes })).toContain(
    '\\# Oath  \n\\<img src=x\\>\n\n\\- \\*owed\\*',
  );
});
