import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { FastLane } from './fast-lane';

const MB = 1024 * 1024;

test.each([
  ['with the head', 64 * 1024],
  ['after the head', 0],
])('a body that comes %s is held back until it is read', async (_, early) => {
  const server = createServer();
  new FastLane(server, {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const client = connect(server.address().port, '127.0.0.1');
  onTestFinished(() => {
    client.destroy();
    server.close();
  });

  const head = `POST / HTTP/1.1\r\nHost: x\r\nContent-Length: ${early + 16 * MB}\r\n\r\n`;
  client.write(head + 'x'.repeat(early));
  const [request] = await once(server, 'request');
  client.write(Buffer.alloc(16 * MB));
  for (let turn = 0; turn < 200; turn += 1) await nextTurn();
  expect(request.readableLength).toBeLessThan(MB);

  let received = 0;
  for await (const chunk of request) received += chunk.length;
  expect(received).toBe(early + 16 * MB);
});
