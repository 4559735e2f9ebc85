import { createHash } from 'node:crypto';
import { open, stat, type FileHandle } from 'node:fs/promises';
import { Header, Pax } from 'tar';
import { StartupError } from '../runtime/startup-error';
import { MANIFEST } from './manifest';
import { BLOCK, CHECKSUM, endingOf, paddingAfter } from './tar-blocks';

const CHUNK = 256 * 1024;

export interface Entry {
  name: string;
  size: number;
  /** Can be read until the next entry is asked for. */
  content: AsyncIterable<Buffer>;
}

export function damaged(file: string, how: string): StartupError {
  return new StartupError(`The backup ${file} is damaged: ${how}.`);
}

/** Says only that the file starts as a backup does. */
export async function beginsAsBackup(file: string): Promise<boolean> {
  if (!(await stat(file)).isFile()) return false;
  const expected = Buffer.from(`${MANIFEST}\0`);
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(expected.length)).finally(() => handle.close());
  return buffer.equals(expected);
}

class Reader {
  readonly hash = createHash('sha256');
  position = 0;

  constructor(
    private readonly file: string,
    private readonly handle: FileHandle,
    private readonly stop: AbortSignal | undefined,
  ) {}

  async take(length: number): Promise<Buffer> {
    this.stop?.throwIfAborted();
    const bytes = Buffer.allocUnsafe(length);
    for (let filled = 0; filled < length;) {
      const { bytesRead } = await this.handle.read(bytes, filled, length - filled, this.position);
      if (bytesRead === 0) throw damaged(this.file, 'it is cut off');
      filled += bytesRead;
      this.position += bytesRead;
    }
    this.hash.update(bytes);
    return bytes;
  }

  async *upTo(end: number): AsyncGenerator<Buffer> {
    while (this.position < end) yield await this.take(Math.min(CHUNK, end - this.position));
  }

  async skipTo(end: number): Promise<void> {
    for await (const chunk of this.upTo(end)) void chunk;
  }

  /** Only plain files, with a long name in a header of its own: no link, folder or device. */
  async header(long?: Pax): Promise<{ name: string; size: number; block: Buffer }> {
    const block = await this.take(BLOCK);
    const { cksumValid, type, path, size } = decode(block);
    if (cksumValid && path && size !== undefined) {
      if (type === 'File') return { name: long?.path ?? path, size, block };
      if (type === 'ExtendedHeader' && !long && size <= CHUNK) {
        const text = await this.take(size + paddingAfter(size));
        return this.header(Pax.parse(text.toString('utf8', 0, size)));
      }
    }
    throw damaged(this.file, `the entry at byte ${this.position - BLOCK} cannot be read`);
  }
}

function decode(block: Buffer): Header {
  try {
    return new Header(block);
  } catch {
    return new Header();
  }
}

/** Ends without an error only if every byte of the file is as it was written. */
export async function* readEntries(file: string, stop?: AbortSignal): AsyncGenerator<Entry> {
  if (!(await beginsAsBackup(file))) throw new StartupError(`${file} is not a Mihenk backup.`);
  const handle = await open(file);
  try {
    const reader = new Reader(file, handle, stop);
    for (;;) {
      const digest = reader.hash.copy().digest('hex');
      const { name, size, block } = await reader.header();
      if (name === CHECKSUM) {
        const ending = endingOf(digest);
        const found = Buffer.concat([block, await reader.take(ending.length - BLOCK)]);
        if (found.equals(ending) && reader.position === (await handle.stat()).size) return;
        throw damaged(file, 'its checksum does not match');
      }
      const end = reader.position + size;
      yield { name, size, content: reader.upTo(end) };
      await reader.skipTo(end + paddingAfter(size));
    }
  } finally {
    await handle.close();
  }
}
