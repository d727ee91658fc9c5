const MEGABYTE = 1024 * 1024;

/** Each is far above what a real adventure needs. */
export const PROJECT_LIMITS = {
  files: 20_000,
  notes: 2000,
  noteBytes: 10 * MEGABYTE,
  pictureBytes: 200 * MEGABYTE,
  zipBytes: 1024 * MEGABYTE,
};

export const megabytes = (bytes: number) => `${Math.ceil(bytes / MEGABYTE)} MB`;
