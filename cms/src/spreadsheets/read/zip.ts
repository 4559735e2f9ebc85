import { crc32, createInflateRaw } from 'node:zlib';
import { IMPORT_LIMITS } from '@mihenk/shared/contracts/import-limits';
import { Refusal } from '@mihenk/shared/errors';

const MAX_UNPACKED = IMPORT_LIMITS.unpackedMb * 1024 * 1024;
const IN_ZIP64 = 0xffffffff;
const [END, END_64, ENTRY] = ['PK\x05\x06', 'PK\x06\x06', 0x02014b50];

interface Entry {
  isDeflated: boolean;
  checksum: number;
  size: number;
  packedSize: number;
  offset: number;
}

/** The figures that did not fit their fields follow in an extra one, in this order. */
function widen(entry: Entry, extra: Buffer): Entry {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) !== 1) continue;
    const wide = (['size', 'packedSize', 'offset'] as const).filter(
      (name) => entry[name] === IN_ZIP64,
    );
    for (const [index, name] of wide.entries())
      entry[name] = Number(extra.readBigUInt64LE(at + 4 + 8 * index));
  }
  return entry;
}

function readDirectory(bytes: Buffer): Map<string, Entry> {
  const end = bytes.lastIndexOf(END);
  if (end < 0) throw new Refusal('import_damaged');
  let at = bytes.readUInt32LE(end + 16);
  if (at === IN_ZIP64) at = Number(bytes.readBigUInt64LE(bytes.lastIndexOf(END_64) + 48));
  const entries = new Map<string, Entry>();
  while (bytes.readUInt32LE(at) === ENTRY) {
    if (bytes.readUInt16LE(at + 8) & 1) throw new Refusal('import_password');
    const nameEnd = at + 46 + bytes.readUInt16LE(at + 28);
    const extraEnd = nameEnd + bytes.readUInt16LE(at + 30);
    const entry = {
      isDeflated: bytes.readUInt16LE(at + 10) !== 0,
      checksum: bytes.readUInt32LE(at + 16),
      packedSize: bytes.readUInt32LE(at + 20),
      size: bytes.readUInt32LE(at + 24),
      offset: bytes.readUInt32LE(at + 42),
    };
    const name = bytes.toString('utf8', at + 46, nameEnd).replaceAll('\\', '/');
    entries.set(name.toLowerCase(), widen(entry, bytes.subarray(nameEnd, extraEnd)));
    at = extraEnd + bytes.readUInt16LE(at + 32);
  }
  return entries;
}

/**
 * Unpacks piece by piece, counting what really comes out, and checks each part's checksum. The
 * libraries for this either believe the declared sizes or let a changed byte through.
 */
export class Zip {
  private readonly entries: Map<string, Entry>;
  private unpacked = 0;

  constructor(private readonly bytes: Buffer) {
    this.entries = readDirectory(bytes);
  }

  has(name: string): boolean {
    return this.entries.has(name.toLowerCase());
  }

  async *read(name: string): AsyncGenerator<Buffer> {
    const { bytes } = this;
    const entry = this.entries.get(name.toLowerCase());
    if (!entry) throw new Refusal('import_damaged');
    const { offset, size } = entry;
    if (size > MAX_UNPACKED) throw new Refusal('import_unpacks_too_large');
    const start = offset + 30 + bytes.readUInt16LE(offset + 26) + bytes.readUInt16LE(offset + 28);
    const packed = bytes.subarray(start, start + entry.packedSize);
    const chunks: AsyncIterable<Buffer> | Buffer[] = entry.isDeflated
      ? createInflateRaw({ chunkSize: 256 * 1024 }).end(packed)
      : [packed];
    let [checksum, length] = [0, 0];
    for await (const chunk of chunks) {
      length += chunk.length;
      this.unpacked += chunk.length;
      if (length > size) throw new Refusal('import_damaged');
      if (this.unpacked > MAX_UNPACKED) throw new Refusal('import_unpacks_too_large');
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.checksum) throw new Refusal('import_damaged');
  }
}
