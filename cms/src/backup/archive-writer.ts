import { createHash, randomBytes } from 'node:crypto';
import { open, rename, rm, type FileHandle } from 'node:fs/promises';
import path from 'node:path';
import { syncFolder } from '../storage/sync-folder';
import { endingOf, headerOf, paddingAfter } from './tar-blocks';

export const UNFINISHED = '.partial';

/** Writes under a temporary name, so that whatever bears the real one is whole. */
export class ArchiveWriter {
  private readonly hash = createHash('sha256');
  private readonly began = new Date();

  private constructor(
    private readonly file: string,
    private readonly partial: string,
    private readonly handle: FileHandle,
    private readonly stop: AbortSignal | undefined,
  ) {}

  static async create(file: string, stop?: AbortSignal): Promise<ArchiveWriter> {
    const partial = `${file}.${randomBytes(4).toString('hex')}${UNFINISHED}`;
    return new ArchiveWriter(file, partial, await open(partial, 'wx', 0o600), stop);
  }

  add(name: string, bytes: Buffer): Promise<void> {
    return this.addStream(name, bytes.length, [bytes]);
  }

  async addStream(
    name: string,
    size: number,
    content: AsyncIterable<Buffer> | Iterable<Buffer>,
  ): Promise<void> {
    await this.write(headerOf(name, size, this.began));
    let written = 0;
    for await (const chunk of content) {
      written += chunk.length;
      await this.write(chunk);
    }
    if (written !== size) throw new Error(`${name} changed while it was read`);
    await this.write(Buffer.alloc(paddingAfter(size)));
  }

  async finish(): Promise<void> {
    await this.handle.writeFile(endingOf(this.hash.digest('hex')));
    await this.handle.sync();
    await this.handle.close();
    await rename(this.partial, this.file);
    await syncFolder(path.dirname(this.file));
  }

  /** Leaves nothing behind, unless the archive was finished. */
  async close(): Promise<void> {
    await this.handle.close().finally(() => rm(this.partial, { force: true }));
  }

  private async write(bytes: Buffer): Promise<void> {
    this.stop?.throwIfAborted();
    this.hash.update(bytes);
    await this.handle.writeFile(bytes);
  }
}
