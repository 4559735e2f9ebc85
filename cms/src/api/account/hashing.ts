import { availableParallelism } from 'node:os';
import { hash, verify, type Options } from '@node-rs/argon2';
import { keyFor, randomToken } from '../../runtime/secret';
import { takingTurns } from './turns';

/** Argon2id is the library's default. With the key, a copy of the database alone allows no guessing. */
function options(): Options {
  return {
    memoryCost: 19 * 1024,
    timeCost: 2,
    parallelism: 1,
    secret: Buffer.from(keyFor('password'), 'hex'),
  };
}

/** Leaves a core for the event loop, and half of Node's four pool threads for files. */
const AT_ONCE = Math.min(2, Math.max(1, availableParallelism() - 1));
const MAX_WAITING = 200;

const inTurn = takingTurns(AT_ONCE, MAX_WAITING);

/** The same letters arrive composed from one keyboard and decomposed from another. */
function normalized(password: string): string {
  return password.normalize('NFKC');
}

export function hashPassword(password: string): Promise<string> {
  return inTurn(() => hash(normalized(password), options()));
}

let decoy: Promise<string> | undefined;

export interface Throttle {
  check(): Promise<void>;
  countFailure(): Promise<void>;
}

/**
 * The throttle is asked again when this check's turn comes, so that guesses sent all at once are
 * counted like guesses sent one by one. With no stored hash the same work is done on a decoy, so
 * that the time taken does not tell whether an account exists.
 */
export async function verifyPassword(
  stored: string | null | undefined,
  password: string,
  throttle: Throttle,
): Promise<boolean> {
  await throttle.check();
  return inTurn(async () => {
    await throttle.check();
    const isRight = await verify(
      stored ?? (await (decoy ??= hash(randomToken(), options()))),
      normalized(password),
      options(),
    );
    if (!isRight) await throttle.countFailure();
    return isRight;
  });
}
