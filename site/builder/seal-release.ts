import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { RELEASE_FILES, RELEASE_MANIFEST, type ReleaseManifest } from '@mihenk/shared/release';
import { describeFile, writeTwins } from './compress';
import { filesBelow } from './files';
import { inlineScriptHashes } from './inline-scripts';

/** Turns the static files in `<releaseDir>/public` into a folder that the server can serve. */
export async function sealRelease(releaseDir: string): Promise<ReleaseManifest> {
  const folder = path.join(releaseDir, RELEASE_FILES);
  const files: ReleaseManifest['files'] = {};
  const scriptHashes = new Set<string>();

  await Promise.all(
    filesBelow(folder).map((name) => {
      const bytes = readFileSync(folder + name);
      const file = (files[name] = describeFile(name, bytes));
      for (const source of inlineScriptHashes(name, bytes)) scriptHashes.add(source);
      return writeTwins(folder + name, bytes, file.encodings);
    }),
  );

  const manifest = {
    files,
    scriptHashes: [...scriptHashes].sort(),
    redirects: {},
    maintenance: false,
  };
  writeFileSync(path.join(releaseDir, RELEASE_MANIFEST), JSON.stringify(manifest));
  return manifest;
}
