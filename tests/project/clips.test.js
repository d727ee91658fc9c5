import { expect, test } from 'vitest';
import { compile, openProject } from '../../compiler/index';
import { wav } from '../support/clips.js';

async function build(text, more) {
  const files = Object.entries({ 'a.md': text, ...more }).map(([path, content]) => {
    const bytes = Buffer.from(content, 'latin1');
    return { path, size: bytes.length, read: async () => bytes };
  });
  const { adventure, report } = await compile(await openProject(files));
  return {
    adventure,
    errors: report.problems.filter(({ severity }) => severity === 'error').map(({ message }) => message),
  };
}

const box = (name, body) => `\0\0\0${String.fromCharCode(8 + body.length)}${name}${body}`;
const mp4 = (track) =>
  box('ftyp', 'isom\0\0\0\0') + box('mdat', 'hdlr12345678vide') + box('moov', `hdlr${'\0'.repeat(8)}${track}`);

test.each([
  ['![](drip.ogg)', 'drip.ogg', 'OggS\0\x02 vorbis', 'audio/ogg'],
  ['![[storm.mp4]]', 'film/storm.mp4', mp4('vide'), 'video/mp4'],
  ['![[song.mp4|Song]]', 'song.mp4', mp4('soun'), 'audio/mp4'],
  ['![](old bell.mp3)', 'old bell.mp3', 'ID3\x04\0', 'audio/mpeg'],
  ['![](misnamed.mp3)', 'misnamed.mp3', wav(0.01), 'audio/wav'],
  ['![[map.webm]]', 'map.webm', '\x1a\x45\xdf\xa3 webm V_VP9', 'video/webm'],
])('%s is embedded, with its type from the bytes', async (written, id, bytes, type) => {
  const { adventure, errors } = await build(`### 1. Hall\n\n${written}\n`, { [id]: bytes });
  expect([errors, adventure.maps, adventure.media]).toEqual([[], [], [{ id, type, width: null, height: null }]]);
});

test.each([
  ['![](drip.ogg)', { 'drip.ogg': 'not a sound' }, /drip.ogg is damaged.*MP3 or MP4/],
  ['![[drop.wav]]', { 'drip.wav': wav(0.01) }, /Did you mean drip.wav/],
  ['```map\nimage: storm.mp4\n```', { 'storm.mp4': mp4('vide') }, /a map must be a picture/],
])('%s says what is wrong', async (written, files, message) => {
  const { adventure, errors } = await build(`### 1. Hall\n\n${written}\n`, files);
  expect([errors, adventure.media]).toEqual([[expect.stringMatching(message)], []]);
});
