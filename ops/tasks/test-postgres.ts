import { vitestOnPostgres } from '../../tests/harness/vitest-on-postgres';

/** The API tests again, or the named files. */
export function main(args: string[], stop: AbortSignal): Promise<number> {
  return vitestOnPostgres(['--project=api', ...(args.length > 0 ? args : ['tests/api'])], {}, stop);
}
