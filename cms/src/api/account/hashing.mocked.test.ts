import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { hashPassword, verifyPassword } from './hashing';
import { takingTurns } from './turns';

vi.mock('../../runtime/secret', () => ({ keyFor: () => '00'.repeat(32) }));

test('a password is hashed away from the event loop', async () => {
  let hash;
  const hashing = hashPassword('sample').then((result) => (hash = result));
  // Work on this thread would be done within its microtasks; another's answer needs the loop.
  for (let count = 0; count < 100; count += 1) await Promise.resolve();
  expect(hash).toBeUndefined();
  expect(await hashing).toMatch(/^\$argon2id\$/);
});

test('so many run at once, the rest wait in order, and a full line refuses more', async () => {
  const inTurn = takingTurns(2, 3);
  const started = [];
  const results = Promise.allSettled(
    [0, 1, 2, 3, 4, 5].map((index) =>
      inTurn(() => new Promise((resolve, reject) => started.push({ index, resolve, reject }))),
    ),
  );
  const startedSoFar = () => setImmediate().then(() => started.map(({ index }) => index));
  expect(await startedSoFar()).toEqual([0, 1]);
  started[1].reject(new Error('A failure frees its place too'));
  expect(await startedSoFar()).toEqual([0, 1, 2]);
  started[0].resolve();
  started[2].resolve();
  expect(await startedSoFar()).toEqual([0, 1, 2, 3, 4]);
  for (const { resolve } of started) resolve();
  expect((await results)[5].reason).toMatchObject({ status: 429 });
});

test.each([1, 2])('no password is hashed when the throttle refuses at check %i', async (which) => {
  const refusal = new Error('Too fast');
  let checks = 0;
  const throttle = {
    check: () => ((checks += 1) === which ? Promise.reject(refusal) : Promise.resolve()),
    countFailure: () => Promise.resolve(),
  };
  // Argon2 would fail in words of its own on what is no hash.
  await expect(verifyPassword('not a hash', 'guess', throttle)).rejects.toBe(refusal);
});
