import type { AppOf, Feature } from '../../ui/app';
import { EntryLink } from './entry-link';
import { readingOf } from './reading';
import { areaRules } from './rules';
import { SelectionButtons } from './selection-buttons';

export const areasFeature = {
  rules: areaRules,
  commands: [
    { id: 'previous-area', name: 'previous area', key: '[', repeats: true, run: (app) => readingOf(app).step(-1) },
    { id: 'next-area', name: 'next area', key: ']', repeats: true, run: (app) => readingOf(app).step(1) },
    {
      id: 'keep-open',
      name: 'keep open',
      does: 'Keep this entry in view beside the others',
      menu: 'more',
      run(app) {
        const reading = readingOf(app);
        if (reading.entry.value) reading.toggleKept(reading.entry.value.id);
      },
    },
  ],
  slots: { overlay: SelectionButtons },
  prose: { link: ({ entry, children }, draw) => <EntryLink entry={entry}>{children.map(draw)}</EntryLink> },
  marks({ game }) {
    const { here, visited, cleared } = game.session.value;
    return { here: [here], visited, cleared };
  },
} satisfies Feature<AppOf<typeof areaRules>>;
