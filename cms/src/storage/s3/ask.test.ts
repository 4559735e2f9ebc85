import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ask, PATIENCE_MS, watched } from './ask';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

const SILENT = { status: 503, message: expect.stringContaining('no answer within') };

test('a request is given up after a silence, however long it has been moving', async () => {
  let attempt;
  const failure = ask(async (given) => {
    attempt = given;
    await once(given.abortSignal, 'abort');
    throw new Error('aborted');
  }).catch((error) => error);
  for (let step = 0; step < 5; step += 1) {
    await vi.advanceTimersByTimeAsync(PATIENCE_MS - 1);
    attempt.progress();
  }
  expect(attempt.abortSignal.aborted).toBe(false);
  await vi.advanceTimersByTimeAsync(PATIENCE_MS);
  expect(await failure).toMatchObject(SILENT);
});

test('a busy server is asked again, and one that refuses is not', async () => {
  const answering = (httpStatusCode) =>
    vi
      .fn()
      .mockRejectedValueOnce(Object.assign(new Error('no'), { $metadata: { httpStatusCode } }))
      .mockResolvedValue('yes');
  expect(await ask(answering(503))).toBe('yes');
  await expect(ask(answering(403))).rejects.toThrow('403');
});

test('a slow reader holds the download back without ending it, and a silent server ends it', async () => {
  const body = new PassThrough();
  const download = watched(body);
  download.read();
  body.write(Buffer.alloc(1_000_000));
  await vi.advanceTimersByTimeAsync(3 * PATIENCE_MS);
  expect([body.isPaused(), download.destroyed]).toEqual([true, false]);

  const failure = text(download).catch((error) => error);
  await vi.advanceTimersByTimeAsync(2 * PATIENCE_MS);
  expect(await failure).toMatchObject(SILENT);
  expect(body.destroyed).toBe(true);
});
