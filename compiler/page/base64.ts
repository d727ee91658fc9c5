/** The quick encoders, each of which only some platforms have. */
interface Platform {
  Buffer?: { from(buffer: ArrayBufferLike, offset: number, length: number): { toString(encoding: 'base64'): string } };
}
type Bytes = Uint8Array & { toBase64?: () => string };

const ARGUMENTS_PER_CALL = 8192;

export function base64(bytes: Bytes): string {
  if (bytes.toBase64) return bytes.toBase64();
  const { Buffer: nodeBuffer } = globalThis as Platform;
  if (nodeBuffer) return nodeBuffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('base64');
  let binary = '';
  for (let i = 0; i < bytes.length; i += ARGUMENTS_PER_CALL) {
    // Spreading would walk an iterator, at several times the cost.
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(i, i + ARGUMENTS_PER_CALL)) as string;
  }
  return btoa(binary);
}
