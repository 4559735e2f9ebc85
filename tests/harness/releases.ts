import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Product } from './product';
import { waitFor } from './wait';

type Contents = Map<string, Buffer>;

/** The folder of the newest release. Ask once the site is live. */
export function servedRelease({ dataDir }: Pick<Product, 'dataDir'>): string {
  const releases = path.join(dataDir, 'releases');
  return path.join(releases, String(Math.max(...readdirSync(releases).map(Number))));
}

/** Every file and folder below a folder, by name, so that an empty folder shows too. */
export function contentsOf(folder: string): Contents {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return new Map(
    entries.map((entry) => {
      const file = path.join(entry.parentPath, entry.name);
      return [path.relative(folder, file), entry.isFile() ? readFileSync(file) : Buffer.alloc(0)];
    }),
  );
}

/** The names that only one side has, or whose bytes differ. */
export function differences(one: Contents, other: Contents): string[] {
  return [...new Set([...one.keys(), ...other.keys()])].filter((name) => {
    const bytes = other.get(name);
    return !bytes || !one.get(name)?.equals(bytes);
  });
}

export function builderOf(product: Product): number {
  return Number(execFileSync('pgrep', ['-P', String(product.pid()), '-f', 'builder.mjs']));
}

/** Resolves once the server has seen it end. */
export async function killBuilder(product: Product): Promise<void> {
  const builder = builderOf(product);
  process.kill(builder, 'SIGKILL');
  await waitFor('the builder to end', () => {
    const running = execFileSync('ps', ['-o', 'pid=', '-p', `${builder},${product.pid()}`]);
    return Number(running) === product.pid();
  });
}
