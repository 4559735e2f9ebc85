import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';

/** The file appears whole or not at all, also where its folder is a disk of its own. */
export async function moveFile(from: string, to: string): Promise<void> {
  try {
    return await rename(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
  }
  const partial = `${to}.partial`;
  try {
    await pipeline(createReadStream(from), createWriteStream(partial, { flush: true }));
    await rename(partial, to);
  } finally {
    await rm(partial, { force: true });
  }
  await rm(from);
}
