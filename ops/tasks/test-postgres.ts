import { vitestOnPostgres } from '../../tests/harness/vitest/on-postgres';

/** Files that PostgreSQL would tell nothing new. Every other file runs on both databases. */
const SQLITE_ONLY = [
  // HTTP and HTML.
  'tests/api/built-site.test.ts',
  'tests/api/compiled-site.test.ts',
  'tests/api/export-site.test.ts',
  'tests/api/front-door.test.ts',
  'tests/api/panel-access.test.ts',
  'tests/api/preview.test.ts',
  'tests/api/rebuilds.test.ts',
  // The launcher and the build.
  'tests/system/astro-build.test.ts',
  'tests/system/install.test.ts',
  'tests/system/quiet-build.test.ts',
  'tests/system/refusals.test.ts',
  'tests/system/staleness.test.ts',
  'tests/system/start-and-stop.test.ts',
  // The cluster tests add the demo, and kill an instance under load, on PostgreSQL.
  'tests/system/demo.test.ts',
  'tests/system/faults.test.ts',
];

/** The API and system tests that depend on the database, or any that are named. */
export function main(args: string[], stop: AbortSignal): Promise<number> {
  const namesFiles = args.some((arg) => !arg.startsWith('-'));
  const skipped = namesFiles ? [] : SQLITE_ONLY.map((file) => `--exclude=${file}`);
  return vitestOnPostgres(['--project=api', '--project=system', ...skipped, ...args], {}, stop);
}
