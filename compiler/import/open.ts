import { openProject } from '../project/open';
import type { Imported } from './importer';

/** Opens an import's files as the folder that they make, without writing them anywhere. */
export const openImported = (files: Imported['files']) =>
  openProject(
    files.map(({ path, bytes }) => ({
      path: `folder/${path}`,
      size: bytes.length,
      read: () => Promise.resolve(bytes),
    })),
  );
