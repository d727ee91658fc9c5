// A made-up adventure from a seed, as blocks whose every word is known.
const list = (words) => words.split(', ');
const THINGS = list(
  'lantern, sarcophagus, portcullis, tapestry, waterfall, candlestick, coffin, staircase, fountain, barrel, scaffolding, chandelier, well-worn saddle, iron-bound chest, flagstone, effigy, bell, cauldron',
);
const KINDS = list(
  'rusted, enormous, forgotten, half-buried, glittering, mouldering, magnificent, damp, unfinished, cold, moss-covered, extraordinary',
);
const ACTS = list(
  'conceals, overshadows, leans against, stands beside, illuminates, has fallen across, faces, supports',
);
const ENDS = list(
  'in the northern corner, for 2d6 turns, according to the ferryman, whenever somebody whistles, (worth 40 gp), under a difficult inscription, at midnight, although nobody remembers why',
);
const PLACES = list(
  'Gatehouse, Cistern, Refectory, Long Gallery, Ossuary, Kennels, Salt Store, Chapel of Moths, Forge, Library',
);

export function manuscript(seed, rooms) {
  let state = seed;
  const roll = (sides) => Math.floor(((state = (state * 48271 + 11) % 2147483647) / 2147483647) * sides);
  const pick = (items) => items[roll(items.length)];
  const some = (count, make) => Array.from({ length: count }, (_, i) => make(i));
  const sentence = () =>
    `${pick(['The', 'One', 'Another', 'Her'])} ${pick(KINDS)} ${pick(THINGS)} ${pick(ACTS)} the ${pick(THINGS)}${roll(3) ? ` ${pick(ENDS)}` : ''}.`;
  const prose = (most) => some(1 + roll(most), sentence).join(' ');
  const paragraph = () => ({
    kind: 'paragraph',
    text: roll(3) ? prose(6) : `${prose(2)} Here are **${2 + roll(4)} ghouls** and a *silver flute* too. ${prose(2)}`,
  });
  const table = () => ({
    kind: 'table',
    rows: [['d6', 'Event'], ...['1', '2-3', '4', '5', '6'].map((span) => [span, sentence()])],
  });
  const room = (i) => [
    { kind: 'area', text: `${i + 1}. ${pick(PLACES)}` },
    ...(roll(2) ? [{ kind: 'box', text: prose(3) }] : []),
    ...some(1 + roll(3), paragraph),
    ...(i % 4 === 1 ? [{ kind: 'list', items: some(3, sentence) }] : []),
    ...(i % 7 === 2 ? [table()] : []),
  ];
  return [
    { kind: 'title', text: 'The Drowned Priory' },
    { kind: 'section', text: 'Background' },
    ...some(3, paragraph),
    { kind: 'section', text: 'The Undercroft' },
    ...some(rooms, room).flat(),
  ];
}
