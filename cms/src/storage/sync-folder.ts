import { open } from 'node:fs/promises';

/** A rename survives a power cut only once its folder is written too. Windows has no such step. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}
