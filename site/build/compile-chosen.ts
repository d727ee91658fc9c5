// Opens and compiles an adventure with the GM's choices, alike for a download and for the editor's preview.
import { compile, openProject, type Compiled, type Project, type SourceFile } from '../../compiler/index';
import { CompileCache, typedSettings, type PictureTools } from '../../compiler/internal';
import type { Choices, Remembered } from './choices';
import { chosenAdventure, matchByTitle, matchChoices, withoutWritten, type Match } from './match-choices';
import { pictureTools } from './picture-tools';

export interface ChosenCompile {
  compiled: Compiled;
  match: Match;
  /** The settings in the file, and the choices that were laid over them. */
  written: Record<string, string>;
  choices: Choices;
  /** The name of the kept bestiary. */
  bestiary: string | null;
}

/** It lasts as long as the worker. */
const cache = new CompileCache();
let kept: { id: string; name: string; files: SourceFile[] } | undefined;

/** For the compiles that follow. The same bestiary keeps its list of files, which the compiler then reads only once. */
export function setBestiary(bestiary: typeof kept): void {
  if (bestiary?.id !== kept?.id) kept = bestiary;
}

/** The adventure that the GM last chose from this folder, else the likeliest. */
export async function openChosen(files: SourceFile[], remembered: Remembered): Promise<Project> {
  const project = await openProject(files);
  const adventure = project.adventures && chosenAdventure(remembered, project.adventures);
  return adventure === undefined || adventure === project.adventures?.taken
    ? project
    : openProject(files, { adventure });
}

/** Choices from version 1 go by title, which is known only after a compile, so they cost a second one. */
export async function compileChosen(
  project: Project,
  remembered: Remembered,
  onProgress: PictureTools['onProgress'],
): Promise<ChosenCompile> {
  const written = typedSettings(project.notes[0]?.text ?? '');
  const compileFor = async (match: Match) => {
    const choices = withoutWritten(written, match.adventure.choices);
    const { map_fixes: mapFixes, ...settings } = choices;
    return {
      match,
      written,
      bestiary: kept?.name ?? null,
      choices,
      compiled: await compile(project, {
        cache,
        keptBestiary: kept?.files,
        settings,
        mapFixes,
        pictureTools: pictureTools(onProgress),
      }),
    };
  };
  const first = await compileFor(matchChoices(remembered, project));
  const match = matchByTitle(remembered, project, first.match, first.compiled.adventure.title);
  return match.foundBy === 'title' ? compileFor(match) : { ...first, match };
}
