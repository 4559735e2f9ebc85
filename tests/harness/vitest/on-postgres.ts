import { runTool } from '../../../ops/support/tools';
import { startPostgres } from '../postgres';

/** Runs Vitest with a PostgreSQL server that lives as long as it does. Gives the exit code. */
export async function vitestOnPostgres(
  args: string[],
  variables: Record<string, string>,
  stop: AbortSignal,
): Promise<number> {
  const postgres = await startPostgres();
  try {
    const env = { ...variables, TEST_DATABASE_URL: postgres.url };
    return (await runTool('vitest', ['run', ...args], { env, stop })) ? 0 : 1;
  } finally {
    await postgres.stop();
  }
}
