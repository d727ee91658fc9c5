// The saved forms of a draft. Its files are stored as bare bytes, which its head lists.
import * as v from 'valibot';
import { defineSaveFormat, versionAmongFields, type DataOf } from '../../runtime/contract/save-format';
import { corrections } from '../build/choices';
import type { PdfBook } from '../build/pdf/book';
import type { Folder } from './disk';

const hashes = v.map(v.string(), v.string());
const unversioned = (data: unknown) => ({ version: 1, data });

function renameStamps(data: unknown): unknown {
  const { stamps, ...rest } = v.parse(v.looseObject({ stamps: hashes }), data);
  return { ...rest, hashes: stamps };
}

export const headFormat = defineSaveFormat({
  name: 'draft',
  schema: v.object({
    id: v.string(),
    name: v.string(),
    /** In milliseconds since 1970. */
    changed: v.number(),
    hashes,
  }),
  migrations: [renameStamps],
  bare: versionAmongFields,
});

const doubt = v.object({
  severity: v.picklist(['error', 'warning', 'note']),
  code: v.string(),
  file: v.string(),
  line: v.number(),
  message: v.string(),
  page: v.optional(v.number()),
});

export const bookFormat = defineSaveFormat<PdfBook>({
  name: 'draft-book',
  schema: v.object({
    id: v.optional(v.string()),
    name: v.optional(v.string()),
    pdf: v.blob(),
    pages: v.record(v.string(), v.array(v.number())),
    notes: v.optional(v.record(v.string(), v.string())),
    doubts: v.optional(v.array(doubt)),
    choices: v.optional(corrections),
  }),
  bare: unversioned,
});

export const diskFormat = defineSaveFormat({
  name: 'draft-disk',
  schema: v.object({
    /** The folder on disk, once one is chosen. */
    folder: v.optional(v.custom<Folder>((value) => value instanceof FileSystemDirectoryHandle)),
    /** The folder's files as they were when it and the draft last agreed. */
    agreed: hashes,
  }),
  bare: unversioned,
});

export const unloadBackupFormat = defineSaveFormat({
  name: 'draft-unload-backup',
  schema: v.object({
    id: v.string(),
    name: v.string(),
    notes: v.array(
      v.object({
        path: v.string(),
        text: v.string(),
        /** The hashes that the stored note may have if no other tab has changed it. Null is no note. */
        over: v.array(v.nullable(v.string())),
      }),
    ),
  }),
  bare: versionAmongFields,
});

export type Head = DataOf<typeof headFormat>;
export type UnloadBackup = DataOf<typeof unloadBackupFormat>;
