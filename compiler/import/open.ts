import { openProject } from '../project/open';
import type { Folder, Imported } from './importer';

export const filesOf = (folder: Folder): Imported['files'] =>
  Object.entries(folder).map(([path, content]) => ({
    path,
    bytes: typeof content === 'string' ? new TextEncoder().encode(content) : content,
  }));

/** Opens an import's files as the folder that they make, without writing them anywhere. */
export const openImported = (files: Imported['files'], folder = '') =>
  openProject(
    files.map(({ path, bytes }) => ({
      path: `${folder.replace(/^\.*$|\//g, 'folder')}/${path}`,
      size: bytes.length,
      read: () => Promise.resolve(bytes),
    })),
  );
