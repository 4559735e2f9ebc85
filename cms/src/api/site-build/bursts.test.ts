import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Bursts } from './bursts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] }));
afterEach(() => vi.useRealTimers());

/** How long the next build waits, on a made-up clock, with a change at each of these times. */
async function waited(changes, { urgentAt = Infinity } = {}) {
  const bursts = new Bursts();
  const began = performance.now();
  const elapsed = () => performance.now() - began;
  for (const at of changes) {
    if (at === 0) bursts.noteChange();
    else setTimeout(() => bursts.noteChange(), at);
  }
  const wait = bursts.waitForPause(() => elapsed() >= urgentAt).then(elapsed);
  await vi.runAllTimersAsync();
  return wait;
}

const withoutPause = Array.from({ length: 100 }, (_, index) => index * 200);

test('nothing waits when no change is fresh', async () => {
  expect(await waited([])).toBe(0);
});

test('the wait ends 0.3 seconds after the last change of a burst', async () => {
  expect(await waited([0, 200, 400, 2000])).toBe(700);
});

test('changes that never pause are still built every 3 seconds', async () => {
  expect(await waited(withoutPause)).toBe(3000);
});

test('a preview or a stop does not wait', async () => {
  expect(await waited(withoutPause, { urgentAt: 300 })).toBe(300);
});
