/** A WAV of a low hum. */
export function wav(seconds) {
  const samples = Buffer.from(Array.from({ length: 8000 * seconds }, (_, i) => 128 + 20 * Math.sin(i / 8)));
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  header.writeUInt32LE(36 + samples.length, 4);
  // The format's length; one channel of PCM; samples and bytes a second; 8 bits.
  [16, 0x10001, 8000, 8000, 0x80001].forEach((value, i) => header.writeUInt32LE(value, 16 + 4 * i));
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}
