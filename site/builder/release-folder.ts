import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import {
  ENCODING_ENDINGS,
  RELEASE_FILES,
  RELEASE_MANIFEST,
  type ReleaseFile,
  type ReleaseManifest,
} from '@mihenk/shared/release';
import { writeTwins } from './compress';
import { linkOrCopy } from './files';

export interface BuiltFile extends ReleaseFile {
  /** A digest of the props that a page was rendered from. */
  props?: string;
  /** The key of its inline scripts in `scriptSets`. */
  scripts?: string;
}

/** A manifest, with what the next build needs in order to leave pages as they are. */
export interface BuiltManifest extends ReleaseManifest {
  files: Record<string, BuiltFile>;
  /** A release is of use only to one of the same generation. New code begins one, as does a rebuild by hand. */
  generation?: string;
  scriptSets?: Record<string, string[]>;
}

export interface Release {
  /** Where its files are. */
  folder: string;
  manifest: BuiltManifest;
}

export function readRelease(dir: string): Release | undefined {
  const file = path.join(dir, RELEASE_MANIFEST);
  if (!existsSync(file)) return undefined;
  const manifest = JSON.parse(readFileSync(file, 'utf8')) as BuiltManifest;
  return { folder: path.join(dir, RELEASE_FILES), manifest };
}

function endingsOf({ encodings }: ReleaseFile): string[] {
  return ['', ...encodings.map((encoding) => ENCODING_ENDINGS[encoding])];
}

/**
 * The folder of the release that is being built. Even linking every file takes long on a large
 * site, so it takes over the files of a retired release, and replaces only those that differ.
 * Its files are shared with the releases being served: they are removed, and never written over.
 */
export class ReleaseFolder {
  private readonly folder: string;
  private readonly files: Record<string, BuiltFile> = {};
  private readonly held: Record<string, BuiltFile>;

  constructor(
    private readonly dir: string,
    private readonly generation: string,
    retired: Release | undefined,
  ) {
    this.folder = path.join(dir, RELEASE_FILES);
    const isUsable = retired?.manifest.generation === generation && existsSync(retired.folder);
    this.held = isUsable ? retired.manifest.files : {};
    mkdirSync(dir, { recursive: true });
    if (isUsable) renameSync(retired.folder, this.folder);
    else mkdirSync(this.folder);
  }

  /** Takes a file, with its compressed twins, from where it already lies. */
  link(name: string, file: BuiltFile, from: string): void {
    if (!this.makeRoom(name, file)) return;
    for (const ending of endingsOf(file)) linkOrCopy(from + ending, this.folder + name + ending);
  }

  async write(name: string, file: BuiltFile, bytes: Buffer): Promise<void> {
    if (!this.makeRoom(name, file)) return;
    writeFileSync(this.folder + name, bytes);
    await writeTwins(this.folder + name, bytes, file.encodings);
  }

  /** Removes the files that were not asked for, and writes the manifest. */
  seal(rest: Omit<BuiltManifest, 'files' | 'generation'>): Release {
    for (const name in this.held) {
      if (name in this.files) continue;
      this.remove(name);
      this.removeEmptyFolders(path.dirname(name));
    }
    const manifest = { ...rest, generation: this.generation, files: this.files };
    writeFileSync(path.join(this.dir, RELEASE_MANIFEST), JSON.stringify(manifest));
    return { folder: this.folder, manifest };
  }

  /** Lists the file. Gives false if the folder has it already. */
  private makeRoom(name: string, file: BuiltFile): boolean {
    this.files[name] = file;
    if (this.held[name]?.hash === file.hash) return false;
    if (name in this.held) this.remove(name);
    else mkdirSync(path.dirname(this.folder + name), { recursive: true });
    return true;
  }

  private remove(name: string): void {
    for (const ending of ['', ...Object.values(ENCODING_ENDINGS)])
      rmSync(this.folder + name + ending, { force: true });
  }

  private removeEmptyFolders(name: string): void {
    if (name === '/' || readdirSync(this.folder + name).length > 0) return;
    rmdirSync(this.folder + name);
    this.removeEmptyFolders(path.dirname(name));
  }
}
