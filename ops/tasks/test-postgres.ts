import { runTool } from '../support/tools';
import { startPostgres } from '../testing/postgres';

/** The API tests again, or the named files, on a PostgreSQL server that lives as long as they do. */
export async function main(args: string[], stop: AbortSignal): Promise<number> {
  const postgres = await startPostgres();
  try {
    const files = args.length > 0 ? args : ['cms/test'];
    const env = { TEST_DATABASE_URL: postgres.url };
    return (await runTool('vitest', ['run', '--project=api', ...files], { env, stop })) ? 0 : 1;
  } finally {
    await postgres.stop();
  }
}
