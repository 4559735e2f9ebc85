const cleanups: (() => unknown)[] = [];

/**
 * For helper modules. Test files share processes, so a helper is loaded once for many files, and
 * an `afterAll` of its own would serve only the first.
 */
export function afterThisFile(cleanup: () => unknown): void {
  cleanups.push(cleanup);
}

export async function runCleanups(): Promise<void> {
  await Promise.all(cleanups.splice(0).map((cleanup) => cleanup()));
}
