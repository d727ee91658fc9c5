import type { Compiled, Project } from '../../compiler/index';
import type { Guesses } from '../../compiler/internal';
import { isStranger, walk } from '../../runtime/contract/prose';
import type { Choices } from './choices';
import type { ChosenCompile } from './compile-chosen';
import type { Match } from './match-choices';
import { outlineRows, type OutlineRow } from './outline';
import { offeredPictures, type Picture } from './pictures';
import type { PickedFile } from './source';

/** How the adventure was read, and what else the GM could choose. */
export interface Reading {
  /** The note that holds the settings. */
  file: string;
  notes: number;
  written: Record<string, string>;
  choices: Choices;
  match: Match;
  guesses: Guesses;
  outline: OutlineRow[];
  system: Compiled['adventure']['system'];
  /** The name of the kept bestiary, all that the bestiaries could add to the page, and the names that have no stats. */
  bestiary: { kept: string | null; lendable: string[]; statless: string[] };
  wandering: string | null;
  maps: Pick<Compiled['report']['maps'][number], 'image' | 'playerImage'>[];
  /** Every picture in the page. */
  images: string[];
  pictures: Picture[];
  adventures: NonNullable<Project['adventures']> | null;
}

function statlessNames({ entries }: Compiled['adventure']): string[] {
  const mentions = entries.flatMap(({ prose }) => walk(prose)).filter((node) => node.type === 'mention');
  return [...new Set(mentions.filter(isStranger).map(({ singular, name }) => singular ?? name))];
}

export async function describeReading(
  project: Project,
  { compiled, match, written, choices, bestiary }: ChosenCompile,
  picked: PickedFile[],
): Promise<Reading> {
  const { adventure, report, guesses } = compiled;
  const embedded = new Set(adventure.monsters.map(({ name }) => name));
  return {
    file: project.notes[0]?.path ?? '',
    notes: project.notes.length,
    written,
    choices,
    match,
    guesses,
    outline: outlineRows(compiled),
    system: adventure.system,
    bestiary: {
      kept: bestiary,
      lendable: [...new Set(compiled.lendable)].filter((name) => !embedded.has(name)).sort(),
      statless: statlessNames(adventure),
    },
    wandering: adventure.tables.find(({ id }) => id === adventure.rules.wandering.table)?.title ?? null,
    maps: report.maps.map(({ image, playerImage }) => ({ image, playerImage })),
    images: report.images,
    pictures: await offeredPictures(project, compiled, picked),
    adventures: project.adventures ?? null,
  };
}
