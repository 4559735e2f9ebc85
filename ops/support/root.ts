import { existsSync } from 'node:fs';
import path from 'node:path';

/** This file and the bundles made from it, in `ops/dist`, lie equally deep. */
export const ROOT = path.resolve(import.meta.dirname, '../..');

export const LAUNCHER = path.join(ROOT, 'ops/bin/mihenk.js');

export function fromRoot(...segments: string[]): string {
  return path.join(ROOT, ...segments);
}

/** An installed package comes built, and without the means to build. */
export function isCheckout(): boolean {
  return existsSync(fromRoot('ops/cli/main.ts'));
}
