import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { KEPT_RELEASES } from '@mihenk/shared/release';
import { isWhole } from '../../front-door/is-whole';
import { StaticFolder } from '../../front-door/static-folder';

const STAMP = 'stamp.json';

interface Stamp {
  /** Stands for everything that the release was built from. */
  source: string;
  builtAt: string;
  buildMs: number;
  /** Images that it shows as they were uploaded. Another release follows once they are resized. */
  unresized?: number;
}

export interface Release {
  folder: StaticFolder;
  stamp: Stamp;
}

/**
 * The built sites, in numbered folders. A folder counts once its stamp is written, so one that a
 * crash left half built is never served.
 */
export class Releases {
  /** Newest first. */
  kept: readonly Release[] = [];
  private lastNumber = 0;

  constructor(
    private readonly dir: string,
    private readonly https: boolean,
  ) {}

  get current(): Release | undefined {
    return this.kept[0];
  }

  /** The whole releases on disk, newest first. */
  async find(most: number): Promise<Release[]> {
    const numbers = (await readdir(this.dir))
      .filter((name) => /^\d+$/.test(name))
      .map(Number)
      .sort((a, b) => b - a);
    this.lastNumber = numbers[0] ?? 0;
    const found: Release[] = [];
    for (const number of numbers) {
      const release = await this.open(path.join(this.dir, String(number))).catch(() => undefined);
      if (release && isWhole(release.folder) && found.push(release) === most) break;
    }
    return found;
  }

  async load(): Promise<void> {
    this.kept = await this.find(KEPT_RELEASES);
    await this.prune();
  }

  nextFolder(): string {
    return path.join(this.dir, String(++this.lastNumber));
  }

  /** Stops serving the oldest release, if the next one would push it out, and gives its folder if sound. */
  async retireOldest(): Promise<string | undefined> {
    const oldest = this.kept[KEPT_RELEASES - 1]?.folder;
    const dir = oldest?.isDamaged ? undefined : oldest?.dir;
    this.kept = this.kept.slice(0, KEPT_RELEASES - 1);
    if (dir) await rm(path.join(dir, STAMP), { force: true });
    return dir;
  }

  /** The swap is one assignment: a request sees the old release or the new, never a mix. */
  async swapIn(dir: string, stamp: Stamp): Promise<void> {
    await writeFile(path.join(dir, STAMP), JSON.stringify(stamp));
    this.kept = [await this.open(dir), ...this.kept].slice(0, KEPT_RELEASES);
  }

  /** Removes old releases and failed builds. */
  async prune(): Promise<void> {
    const kept = new Set(this.kept.map(({ folder }) => path.basename(folder.dir)));
    for (const name of await readdir(this.dir)) {
      if (!kept.has(name))
        await rm(path.join(this.dir, name), { recursive: true, force: true, maxRetries: 3 });
    }
  }

  private async open(dir: string): Promise<Release> {
    const stamp = JSON.parse(await readFile(path.join(dir, STAMP), 'utf8')) as Stamp;
    return { stamp, folder: await StaticFolder.open(dir, this.https) };
  }
}
