import type { Rules } from '../../runtime/contract/adventure';
import type { Table } from '../../runtime/engine/tables';
import { didYouMean } from '../names';
import type { Settings } from '../parse/settings';
import type { Source } from '../parse/source';
import { tableCalled } from '../tables/title';

function wanderingTable({ wandering }: Settings, tables: readonly Table[], source: Source): string | null {
  if (!wandering) return null;
  const table = tableCalled(wandering.value, tables);
  if (table) return table.id;
  const hint =
    didYouMean(
      wandering.value,
      tables.map(({ title }) => title),
    ) || ' Give the title of one of your tables.';
  source.report('wandering-table', wandering.line, `There is no table called "${wandering.value}".${hint}`);
  return null;
}

function wanderingChance({ wandering_chance: chance }: Settings, die: number, source: Source): number {
  if (!chance || chance.value <= die) return chance?.value ?? 1;
  source.report(
    'setting-value',
    chance.line,
    `wandering_chance is more than a d${die} can roll, so 1 is used. Lower it, or raise wandering_die.`,
  );
  return 1;
}

export function linkRules(settings: Settings, tables: readonly Table[], source: Source): Rules {
  const isScheduled = Object.keys(settings).some((name) => name.startsWith('wandering'));
  const die = settings.wandering_die?.value ?? 6;
  return {
    lights: settings.lights?.value ?? [
      { name: 'Torch', turns: 6 },
      { name: 'Lantern', turns: 24 },
    ],
    wandering: {
      table: wanderingTable(settings, tables, source),
      chance: wanderingChance(settings, die, source),
      die,
      every: settings.wandering_every?.value ?? (isScheduled ? 1 : 0),
    },
    restEvery: settings.rest_every?.value ?? 6,
  };
}
