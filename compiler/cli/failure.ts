export const EXIT = { done: 0, failed: 1, wrongCall: 2 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** Ends the command with a message meant for whoever typed it. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status: ExitStatus = EXIT.failed,
  ) {
    super(message);
  }
}

const CAUSES = new Map([
  ['ENOENT', 'there is no such file or folder'],
  ['EACCES', 'permission was denied'],
  ['EPERM', 'permission was denied'],
  ['EROFS', 'the disk is read-only'],
  ['ENOSPC', 'the disk is full'],
  ['EBUSY', 'another program is using it'],
  ['EISDIR', 'it is a folder'],
  ['ENOTDIR', 'part of the path is not a folder'],
  ['EEXIST', 'part of the path is not a folder'],
  ['ENAMETOOLONG', 'the name is too long'],
  ['ELOOP', 'its links go round in a circle'],
]);

export const errorCode = (error: unknown) => (error instanceof Error && 'code' in error ? String(error.code) : '');

/** Why the system refused, in plain words. */
export const cause = (error: unknown) =>
  CAUSES.get(errorCode(error)) ?? (error instanceof Error ? error.message : String(error));
