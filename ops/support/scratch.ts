import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';

export interface Scratch {
  folder: string;
  /** Removes the folder. */
  stop(): Promise<void>;
}

/** A temporary folder that holds these files. */
export async function createScratch(
  files: Record<string, string | Uint8Array> = {},
): Promise<Scratch> {
  const folder = await mkdtemp(path.join(tmpdir(), 'mihenk-'));
  for (const [name, content] of Object.entries(files)) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), content);
  }
  return { folder, stop: () => rm(folder, { recursive: true, force: true, maxRetries: 3 }) };
}
