import { copyFileSync, linkSync, readdirSync } from 'node:fs';
import path from 'node:path';

/** Every file below a folder, as `/a/b.html` on any system. */
export function filesBelow(folder: string, prefix = ''): string[] {
  return readdirSync(path.join(folder, prefix), { withFileTypes: true }).flatMap((entry) => {
    const name = `${prefix}/${entry.name}`;
    return entry.isDirectory() ? filesBelow(folder, name) : [name];
  });
}

/** Shares the bytes where the file system can, and copies them where it cannot. */
export function linkOrCopy(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    copyFileSync(from, to);
  }
}
