export const fileName = (path: string) => path.slice(path.lastIndexOf('/') + 1);

/** With its closing `/`, or empty at the top. */
export const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1);

export const withoutExtension = (path: string) => path.replace(/\.[^./]+$/, '');

/** Without `.`, `..` or doubled slashes. Null for a path that climbs out of the folder. */
export function tidyPath(path: string): string | null {
  const kept: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..') {
      if (kept.pop() === undefined) return null;
    } else if (part !== '' && part !== '.') kept.push(part);
  }
  return kept.join('/');
}

/** A file or folder that tools leave behind, and that is never part of an adventure. */
export const isClutter = (name: string) => name.startsWith('.') || name === 'node_modules' || name === '__MACOSX';

export const PICTURE = /\.(?:png|jpe?g|gif|webp|avif|svg|bmp)$/i;
export const WEB_PAGE = /\.html?$/i;
export const UNIVERSAL_VTT = /\.(?:dd2vtt|df2vtt|uvtt)$/i;

/** The picture that goes with a file that holds none: the one of its name, else the only one in its folder. */
export function pictureBeside<File extends { path: string }>(path: string, files: readonly File[]): File | undefined {
  const pictures = files.filter((file) => PICTURE.test(file.path) && folderOf(file.path) === folderOf(path));
  const namesake = pictures.find((file) => withoutExtension(file.path) === withoutExtension(path));
  return namesake ?? (pictures.length === 1 ? pictures[0] : undefined);
}

/** The folder, with its `/`, that holds the `bestiary` folder which this file lies in. */
export const bestiaryHome = (path: string): string | undefined => /^(|.*?\/)bestiary\//i.exec(path)?.[1];

export const isInBestiary = (path: string) => bestiaryHome(path) !== undefined;
