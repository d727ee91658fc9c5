import type { Media } from './adventure';

/** `drip.ogg`, or `storm.mp4#t=5` */
export const CLIP_NAME = /\.(?:mp[34]|m4[av]|aac|wav|og[gav]|opus|flac|web[ma]|mov)(?=#|$)/i;

/** Whether a file is a sound or a video. Null for a picture. */
export const clipKind = (media: Pick<Media, 'type'> | undefined) =>
  (['audio', 'video'] as const).find((kind) => media?.type.startsWith(kind)) ?? null;
