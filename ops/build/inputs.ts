import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { fromRoot } from '../support/root';

const NOT_AN_INPUT = /^(\..*|node_modules|dist|test|.*\.test\.tsx?)$/;

function filesUnder(path: string, except: readonly string[]): string[] {
  const entry = statSync(fromRoot(path), { throwIfNoEntry: false });
  if (!entry || except.includes(path)) return [];
  if (!entry.isDirectory()) return [path];
  return readdirSync(fromRoot(path))
    .filter((name) => !NOT_AN_INPUT.test(name))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`, except));
}

export function hashOf(parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex');
}

/** By name and content, never by time, so that a pull or a copy makes nothing stale by itself. */
export function hashFiles(paths: readonly string[], except: readonly string[] = []): string {
  const files = paths.flatMap((path) => filesUnder(path, except));
  return hashOf(files.flatMap((file) => [file, readFileSync(fromRoot(file))]));
}

export function packageName(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
}

interface LockedPackage {
  version?: string;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

/** The locked versions of these packages and of all that they depend on. */
export function lockedVersions(names: readonly string[]): string[] {
  const { packages } = JSON.parse(readFileSync(fromRoot('package-lock.json'), 'utf8')) as {
    packages: Record<string, LockedPackage>;
  };
  const versions = new Map<string, string>();

  function visit(name: string, from: string): void {
    const place = `${from}${from && '/'}node_modules/${name}`;
    const found = packages[place];
    if (!found) {
      if (from) visit(name, from.slice(0, Math.max(0, from.lastIndexOf('/node_modules/'))));
    } else if (!versions.has(place)) {
      versions.set(place, `${name}@${found.version}`);
      for (const next of Object.keys({ ...found.dependencies, ...found.peerDependencies })) {
        visit(next, place);
      }
    }
  }

  for (const name of names) visit(name, '');
  return [...new Set(versions.values())].sort();
}
