import { reasonOf } from '../runtime/log';
import { isStartupError, StartupError } from '../runtime/startup-error';

/** A full disk or a database that is away is the operator's to mend, and needs no stack trace. */
export async function inOneLine<T>(failed: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (isStartupError(error)) throw error;
    // Knex puts the whole statement before the database's reason.
    const reason = reasonOf(error).replace(/^(insert|alter|create) .*? - /s, '');
    const { code } = error as NodeJS.ErrnoException;
    throw new StartupError(`${failed}: ${reason.replace(/\s+/g, ' ') || code}`);
  }
}
