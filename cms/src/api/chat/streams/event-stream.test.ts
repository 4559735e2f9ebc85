import { EventEmitter } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { EventStream, MAX_BACKLOG } from './event-stream';

const EVENT = 'x'.repeat(4000);

function open() {
  const stream = new EventStream(new EventEmitter());
  stream.onEnd = vi.fn();
  onTestFinished(() => stream.end());
  return stream;
}

test('a reader who does not read is dropped, and its backlog with it', () => {
  const stream = open();
  for (let sent = 0; sent < 1000; sent += 1) stream.send(EVENT);
  expect(stream.onEnd).toHaveBeenCalledOnce();
  expect(stream.body.destroyed).toBe(true);
  expect(stream.body.readableLength).toBeLessThan(MAX_BACKLOG + 2 * EVENT.length);
});

test('a sender that waits gets any amount through to a slow reader', async () => {
  const stream = open();
  let received = 0;
  const reading = (async () => {
    for await (const chunk of stream.body) {
      received += chunk.length;
      await new Promise(setImmediate);
    }
  })();
  for (let sent = 0; sent < 1000; sent += 1) {
    stream.send(EVENT);
    await stream.drained();
  }
  await vi.waitFor(() => expect(received).toBeGreaterThan(1000 * EVENT.length));
  expect(stream.isOpen).toBe(true);
  stream.end();
  await reading;
});
