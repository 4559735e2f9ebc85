/** A reason not to start that the operator can act on. The launcher prints it as one line. */
export class StartupError extends Error {
  override readonly name = 'StartupError';
}

/** By name, because the launcher and the server are separate bundles, each with its own class. */
export function isStartupError(error: unknown): error is StartupError {
  return error instanceof Error && error.name === 'StartupError';
}
