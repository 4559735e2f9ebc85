/** The browser's own digest is faster, but takes a file only whole, and only over TLS. */
const MAX_WHOLE_BYTES = 32 * 1024 * 1024;
const SLICE_BYTES = 2 * 1024 * 1024;

async function inSlices(file: Blob, onProgress: (share: number) => void): Promise<Uint8Array> {
  const hash = (await import('@noble/hashes/sha2')).sha256.create();
  for (let start = 0; start < file.size; start += SLICE_BYTES) {
    onProgress(start / file.size);
    hash.update(new Uint8Array(await file.slice(start, start + SLICE_BYTES).arrayBuffer()));
  }
  return hash.digest();
}

/** The SHA-256, in lower-case hexadecimal. */
export async function hashFile(file: Blob, onProgress: (share: number) => void): Promise<string> {
  const digest =
    crypto.subtle && file.size <= MAX_WHOLE_BYTES
      ? new Uint8Array(await crypto.subtle.digest('SHA-256', await file.arrayBuffer()))
      : await inSlices(file, onProgress);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
