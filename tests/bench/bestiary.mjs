// Builds one text as fifth edition and as old-school, turn about. Only the first borrows from the SRD.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { timeCommand } from './command.mjs';
import { median, printRow } from './figures.mjs';

const MONSTERS = 'bandits,ghouls,wolves,kobolds,cultists,stirges,ogres,mages,harpies,giant spiders'.split(',');
const SPELLS = ['fireball', 'misty step', 'hold person', 'detect magic'];
const TARGET = 1.1;

function withSystem({ folder }, system) {
  const copy = `${folder}-${system}`;
  cpSync(folder, copy, { recursive: true });
  let area = 0;
  const fight = () =>
    `Two **${MONSTERS[++area % MONSTERS.length]}** guard a scroll of *${SPELLS[area % SPELLS.length]}*. Whoever reads it is poisoned. A search finds`;
  const text = readFileSync(join(copy, 'adventure.md'), 'utf8');
  writeFileSync(
    join(copy, 'adventure.md'),
    text.replace('---\n', `---\nsystem: ${system}\n`).replaceAll('A search finds', fight),
  );
  return { folder: copy, page: `${copy}.html` };
}

export function bestiary({ adventures, dist }) {
  for (const adventure of adventures) {
    const builds = ['5e', 'old-school'].map((system) => withSystem(adventure, system));
    const rounds = Array.from({ length: adventure.rounds }, () => builds.map((build) => timeCommand(dist, build).ms));
    const [fifth, other] = builds.map((_, i) => median(rounds.map((round) => round[i])));
    printRow(`A 5e build against another, ${adventure.name}`, fifth / other, '×', {
      target: TARGET,
      detail: `${fifth.toFixed(0)} ms; old-school ${other.toFixed(0)} ms`,
    });
  }
}
