import * as v from 'valibot';
import { character } from '../contract/device-messages';
import { defineSaveFormat } from '../contract/save-format';
import { localRecord } from '../platform/local-record';

/** `secret` tells the server that this is the device that was here before. `character` is whom it played. */
export const identity = localRecord(
  'castellan:device',
  defineSaveFormat({
    name: 'castellan-device',
    schema: v.object({ secret: v.string(), character: v.nullable(character) }),
  }),
);
