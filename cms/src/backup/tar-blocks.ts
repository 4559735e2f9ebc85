import { Header, Pax } from 'tar';

// An archive is a plain tar file, whose last entry holds the SHA-256 of every byte before it.

export const BLOCK = 512;
export const CHECKSUM = 'sha256';

export function headerOf(name: string, size: number, mtime: Date): Buffer {
  const block = Buffer.alloc(BLOCK);
  const fields = { path: name, size, mtime, mode: 0o600, uid: 0, gid: 0 };
  const isTooLong = new Header({ ...fields, type: 'File' }).encode(block);
  return isTooLong ? Buffer.concat([new Pax({ path: name, size }).encode(), block]) : block;
}

export function paddingAfter(size: number): number {
  return (BLOCK - (size % BLOCK)) % BLOCK;
}

/** The checksum's entry and tar's end mark. They follow from the digest, so they are checked too. */
export function endingOf(digest: string): Buffer {
  const line = Buffer.from(`${digest}\n`);
  return Buffer.concat([headerOf(CHECKSUM, line.length, new Date(0)), line], 4 * BLOCK);
}
