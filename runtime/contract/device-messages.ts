// What passes between the GM's page, the server and the players' devices. Each end parses all that it hears.
import * as v from 'valibot';
import { box } from './ground';
import { cues } from './player-messages';
import { handout, mapView, playerText, playerViewSchema, stagedMap } from './player-view';
import { count, finite, point } from './schema';

/** Raise it when an end that is already open could misread a message. That end is then asked to reload. */
export const PROTOCOL = 1;

export const TABLE_LIMITS = {
  devices: 32,
  /** Of one message from a device. */
  requestBytes: 1024,
  /** Of one sound or video. */
  clipBytes: 32e6,
  /** Of all the files that are on show at once. */
  heldBytes: 80e6,
  /** Few enough that a slow device sees a large map come in steps. */
  filesInRequest: 12,
};

/** The server says something this often, so that silence means a lost connection. */
export const BEAT_MS = 2000;

/** Why the server closes a socket. */
export const CLOSED = {
  otherVersion: 4000,
  removed: 4001,
  linkChanged: 4002,
  full: 4003,
  flood: 4004,
  replaced: 4005,
  invalid: 4006,
};

/** In a served page: the shell of the offline page, for "save page". */
export const SHELL_ELEMENT = 'castellan-shell';

/** The side of a tile, in pixels. Smaller ones lengthen the list that goes with every move. */
export const TILE = 512;

/** A file is named by a hash of its bytes. It travels as this id, then its type and a line break, then the bytes. */
export const FILE_ID_LENGTH = 32;
const fileId = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));

const words = (longest: number) => v.pipe(v.string(), v.maxLength(longest));

/** The uncovered ground, as pixels. Where there is no tile, all is covered. */
const tiledMap = v.object({
  ...stagedMap.entries,
  grid: mapView.entries.grid,
  /** Tells one map from another, and says nothing of either. */
  sheet: v.string(),
  /** The whole map's, in the tiles' pixels. */
  width: finite,
  height: finite,
  revealed: box,
  tiles: v.array(v.object({ column: count, row: count, file: fileId })),
});

/** An id may be given out again, so a character is known by both. */
export const character = v.object({ id: count, name: v.string() });

/** All that any device is told. Its pictures are ids among `files`. */
const table = v.object({
  view: v.object({ ...playerViewSchema.entries, map: v.nullable(tiledMap) }),
  ping: cues.entries.ping,
  characters: v.array(v.object({ ...character.entries, isTaken: v.boolean() })),
  handouts: v.array(v.union([v.object({ text: playerText }), v.object({ image: handout })])),
  /** The players' own, latest first. */
  rolls: v.array(v.string()),
  /** The players' link, while the GM has its code on show. */
  invitation: v.nullable(v.string()),
  files: v.array(fileId),
});

/** Whom a device plays, and the token that it may move now. */
const seat = v.object({ character, token: v.nullable(v.string()) });

const request = v.variant('type', [
  v.object({ type: v.literal('ping'), at: point }),
  v.object({ type: v.literal('move'), token: words(64), at: point }),
  v.object({ type: v.literal('roll'), dice: words(120) }),
]);

export const fromDevice = v.variant('type', [
  request,
  v.object({ type: v.literal('choose'), character: v.nullable(character) }),
]);

export const toDevice = v.variant('type', [
  v.object({ type: v.literal('beat') }),
  v.object({
    type: v.literal('table'),
    table: v.nullable(table),
    seat: v.nullable(seat),
    isGmHere: v.boolean(),
    /** By the GM's clock, which real-time lights go by. */
    now: finite,
  }),
  v.object({ type: v.literal('refusal'), reason: v.string() }),
]);

export const fromGm = v.variant('type', [
  v.object({ type: v.literal('show'), table: v.nullable(table), seats: v.array(v.tuple([v.string(), seat])) }),
  v.object({ type: v.literal('refuse'), device: v.string(), reason: v.string() }),
  v.object({ type: v.literal('remove'), device: v.string() }),
  v.object({ type: v.literal('changeLink') }),
]);

const device = v.object({ id: v.string(), address: v.string(), wants: v.nullable(character) });

export const toGm = v.variant('type', [
  v.object({ type: v.literal('beat') }),
  /** The devices are in the order in which they chose their characters. */
  v.object({ type: v.literal('devices'), link: v.string(), devices: v.array(device) }),
  v.object({ type: v.literal('request'), device: v.string(), request }),
  v.object({ type: v.literal('rebuilt') }),
]);

export type TiledMap = v.InferOutput<typeof tiledMap>;
export type ChosenCharacter = v.InferOutput<typeof character>;
export type SharedTable = v.InferOutput<typeof table>;
export type Seat = v.InferOutput<typeof seat>;
export type PlayerRequest = v.InferOutput<typeof request>;
export type Device = v.InferOutput<typeof device>;
export type FromDevice = v.InferOutput<typeof fromDevice>;
export type ToDevice = v.InferOutput<typeof toDevice>;
export type FromGm = v.InferOutput<typeof fromGm>;
export type ToGm = v.InferOutput<typeof toGm>;

/** Null if the text is no such message. */
export function readMessage<Message>(schema: v.GenericSchema<unknown, Message>, text: unknown): Message | null {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return success ? output : null;
}
