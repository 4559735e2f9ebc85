import type { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';

export interface ZipEntry {
  name: string;
  compress: boolean;
  /** Needed from 4 GB on, for the entry to be written as ZIP64. */
  size?: number;
  mtime?: Date;
  open: () => Readable | Promise<Readable>;
}

/** Opens one entry at a time, as the reader gets to it. An entry that fails breaks the stream. */
export function zipStream(entries: readonly ZipEntry[]): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  const fail = (error: Error): void => void output.destroy(error);
  let reading: Readable | undefined;
  zip.on('error', fail);
  output.on('close', () => reading?.destroy());

  async function begin(open: ZipEntry['open']): Promise<Readable> {
    reading = (await open()).on('error', fail);
    return output.destroyed ? reading.destroy() : reading;
  }

  for (const { name, open, ...options } of entries) {
    zip.addReadStreamLazy(name, options, (give) => {
      begin(open).then((content) => give(null, content), fail);
    });
  }
  zip.end();
  return output;
}
