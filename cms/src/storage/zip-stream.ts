import type { PassThrough, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { ZipFile } from 'yazl';

export interface ZipEntry {
  name: string;
  compress: boolean;
  /** Needed from 4 GB on, for the entry to be written as ZIP64. */
  size?: number;
  mtime?: Date;
  /** Giving nothing leaves the entry out. */
  open: () => Readable | Promise<Readable | undefined>;
}

/** Opens one entry at a time, as the reader gets to it. An entry that fails breaks the stream. */
export function zipStream(entries: readonly ZipEntry[]): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  const fail = (error: Error): void => void output.destroy(error);
  let reading: Readable | undefined;
  zip.on('error', fail);
  output.on('close', () => reading?.destroy());

  async function addAll(): Promise<void> {
    for (const { name, open, ...options } of entries) {
      if (output.destroyed) return;
      reading = await open();
      if (!reading) continue;
      if (output.destroyed) return void reading.destroy();
      zip.addReadStream(reading, name, options);
      await finished(reading);
    }
    zip.end();
  }
  addAll().catch(fail);
  return output;
}
