import type { Compiled, Project, SourceFile } from '../../compiler/index';
import { SETTING_CHOICES } from '../../compiler/internal';
import type { Entry } from '../../runtime/contract/adventure';
import { newId } from '../../runtime/platform/storage';
import { toAdventureJson } from '../../runtime/preview/adventure-json';
import { compileChosen, openChosen } from './compile-chosen';
import { asSourceFile } from './importing';
import type { Analysis, PreviewRequest, PreviewResult } from './messages';

/** The bytes of the draft's files, by version, since each read of a blob is a trip to another process. */
let contents = new Map<number, Promise<Uint8Array> | undefined>();

function readEachOnce(files: PreviewRequest['files']): SourceFile[] {
  contents = new Map(files.map(({ version }) => [version, contents.get(version)]));
  return files.map((picked) => {
    const file = asSourceFile(picked);
    const read = () => {
      const bytes = contents.get(picked.version) ?? file.read();
      contents.set(picked.version, bytes);
      return bytes;
    };
    return { ...file, read };
  });
}

const analyse = (project: Project, { adventure, report, entryStarts }: Compiled): Analysis => ({
  notes: project.notes.map(({ path }) => path),
  headings: entryStarts,
  monsters: [...new Set(adventure.monsters.map(({ name }) => name))],
  tables: adventure.tables.map(({ title }) => title),
  settings: SETTING_CHOICES,
  problems: report.problems,
});

async function unsentMedia({ adventure, media }: Compiled, request: PreviewRequest): Promise<PreviewResult['media']> {
  const unsent: PreviewResult['media'] = [];
  for (const [i, { id, type }] of adventure.media.entries()) {
    const file = media[i];
    if (!file || request.sentMedia.has(id)) continue;
    // A picture from inside another file, or from a data: address, has no blob yet.
    const own = request.files.find(({ path, blob }) => path === id && blob.size === file.size);
    unsent.push([id, new Blob([own?.blob ?? ((await file.read()) as BlobPart)], { type })]);
  }
  return unsent;
}

/** This worker's last answer. The one that the preview shows may have come from another worker. */
let last: { id: string; entries: Entry[] } | undefined;

export async function buildPreview(request: PreviewRequest): Promise<PreviewResult> {
  const project = await openChosen(readEachOnce(request.files), request.remembered);
  const { compiled } = await compileChosen(project, request.remembered, () => undefined);
  const before = last && last.id === request.shown ? last.entries : [];
  last = { id: newId(), entries: compiled.adventure.entries };
  return {
    id: last.id,
    analysis: analyse(project, compiled),
    json: toAdventureJson(compiled.adventure, before),
    media: await unsentMedia(compiled, request),
  };
}
