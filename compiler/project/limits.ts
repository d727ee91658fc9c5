const MEGABYTE = 1024 * 1024;

/** Each is far above what a real adventure needs. */
export const PROJECT_LIMITS = {
  files: 20_000,
  notes: 2000,
  noteBytes: 10 * MEGABYTE,
  noteLines: 200_000,
  allNoteBytes: 30 * MEGABYTE,
  pictureBytes: 200 * MEGABYTE,
  /** A page is read as one string, and no engine holds a longer one. */
  pageBytes: 500 * MEGABYTE,
  zipBytes: 1024 * MEGABYTE,
  /** How many times its own size a zip may unpack to, once that is over `smallZipBytes`. */
  zipExpansion: 100,
  smallZipBytes: 20 * MEGABYTE,
  /** A larger SVG is shown, but not searched for keys. */
  searchedSvgBytes: 10 * MEGABYTE,
};

export const megabytes = (bytes: number) => `${Math.ceil(bytes / MEGABYTE)} MB`;
