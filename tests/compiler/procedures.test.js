import { runCases } from '../support/cases.js';

const fence = (kind, ...lines) => ['```' + kind, ...lines, '```\n'].join('\n');
const table = (title) => fence('perhaps', 'title', `  ${title}`, 'output', '  Dust');
const titled = (...parts) => ['---\ntitle: Test\n---', ...parts].join('\n');

runCases([
  {
    name: 'a procedure has steps, schedules, dice and tables',
    text: titled(
      fence(
        'procedure',
        'name: Combat round',
        '1. Declare: spells',
        '   and retreats.',
        '2. Every 3rd round 2d6 or d8',
        '3. [Hazards] [[hazards]] [12] (every other round)',
      ),
      table('Hazards'),
    ),
    adventure: {
      procedures: [
        {
          name: 'Combat round',
          each: 'round',
          place: null,
          steps: [
            { every: 1, pieces: ['Declare: spells and retreats.'] },
            { every: 3, pieces: [{ notation: '2d6', isRolled: true }, ' or ', { notation: '1d8', isRolled: false }] },
            { every: 2, pieces: [{ table: 'hazards', isRolled: true }, ' ', { isRolled: false }, ' [12]'] },
          ],
        },
      ],
    },
  },
  {
    name: 'a procedure’s mistakes are reported on their lines, and stay on the page',
    text: titled(
      fence('procedure', 'each: watch', 'nmae: Delve', '- every 0: Never', '- every 2:', '- Roll [Hazard]'),
      fence('procedure', 'name: Empty'),
      table('Hazards'),
    ),
    problems: [
      '5 procedure-step',
      '6 block-line-unused',
      '7 procedure-step',
      '8 procedure-step',
      '9 table-reference',
      '12 procedure-step',
    ],
    report: { sections: [{ text: /each: watch\nnmae: Delve\n- every 0: Never\n- every 2:[^]*name: Empty/ }] },
    adventure: { procedures: [{ each: 'turn', steps: [{ pieces: ['Roll [Hazard]'] }] }] },
  },
  {
    name: 'a quote that holds a procedure is not read aloud',
    text: titled('### 1. Hall', '> Hush.', '> ```procedure', '> - Ambush', '> ```'),
    report: { areas: [{ readAloud: [] }] },
  },
  {
    name: 'a wandering block in boxed text stays behind',
    text: titled('### 1. Hall', '> Hush.', '> ```wandering', '> table: Bats', '> ```\n', table('Bats')),
    report: { areas: [{ readAloud: ['Hush.'] }] },
  },
  {
    name: 'a place’s wandering block schedules checks there, where the file has none',
    text: titled('## Crypt', fence('wandering', 'table: bats', 'die: d8'), '### 1. Hall', table('Bats')),
    adventure: {
      rules: { wandering: { every: 0 } },
      localWandering: [{ id: '§crypt', table: 'bats', die: 8, every: 1 }],
    },
    report: { sections: [{ text: /bats, die d8/ }] },
  },
  {
    name: 'a wandering block’s mistakes are reported on their lines',
    text: titled(
      fence('wandering', 'every: 2'),
      '### 1. Hall',
      fence('wandering', 'table: Bots', 'chance: often'),
      fence('wandering', 'every: 3'),
      table('Bats'),
    ),
    problems: ['4 wandering-place', '10 wandering-table', '11 block-line-unused', '14 wandering-place'],
  },
  {
    name: 'a reaction table is known by its title',
    text: titled(table('Allergic reactions'), table('NPC reaction roll (2d6)')),
    problems: ['1 reactions-inferred'],
    adventure: { reactions: 'npc-reaction-roll-2d6' },
  },
  {
    name: 'a setting names the reaction table',
    text: ['---\ntitle: Test\nreaction_table: Moods\n---', table('Reactions'), table('Moods')].join('\n'),
    problems: [],
    adventure: { reactions: 'moods' },
  },
]);
