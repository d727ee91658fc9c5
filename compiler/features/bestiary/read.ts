import type { CompileCache } from '../../core/cache';
import { makeProblem, type Problem } from '../../core/problem';
import { isMarkdown } from '../../project/notes';
import { fileName, isClutter } from '../../project/paths';
import type { SourceFile } from '../../project/project';
import { expandZip } from '../../project/zip';
import { FORMAT_NAMES, joinCollections, type Collection } from './collection';
import { readBasicFantasy } from './formats/basic-fantasy';
import { readDatabase } from './formats/database';
import { readMarkdown } from './formats/markdown';
import { readOpen5e } from './formats/open5e';
import { Records } from './records';

const DATA_FORMATS = [readOpen5e, readDatabase, readBasicFantasy];

/** All that a bestiary's files hold. Notes come first, as the GM is likelier to have written those. */
export async function readBestiary(
  given: readonly SourceFile[],
  cache?: CompileCache,
): Promise<Collection & { problems: Problem[] }> {
  const opened = await Promise.all(given.map(async (file) => (/\.zip$/i.test(file.path) ? expandZip(file) : [file])));
  const unzipped = opened.flatMap((one) => (Array.isArray(one) ? [] : one));
  const files = opened
    .flatMap((one) => (Array.isArray(one) ? one : []))
    .filter(({ path }) => !isClutter(fileName(path)));
  const notes = await readMarkdown(
    files.filter(({ path }) => isMarkdown(path)),
    cache,
  );
  const records = new Records();
  for (const file of files) if (/\.json$/i.test(file.path)) await records.add(file);
  const collection = joinCollections([notes, ...DATA_FORMATS.map((read) => read(records))]);
  const skipped = records.unknownFiles().map((file) =>
    makeProblem({
      code: 'bestiary-skipped',
      file,
      line: 1,
      message: `No monsters or spells were found in this file. A bestiary is ${FORMAT_NAMES}.`,
    }),
  );
  return { ...collection, problems: [...unzipped, ...notes.problems, ...records.problems, ...skipped] };
}
