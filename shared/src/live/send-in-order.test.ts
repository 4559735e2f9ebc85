import { expect, test, vi } from 'vitest';
import { sendInOrder } from './send-in-order';

function sender() {
  const posts = [];
  const outcome = { onIdle: vi.fn(), onFailure: vi.fn() };
  const send = sendInOrder(
    (message) => new Promise((resolve, reject) => posts.push({ ...message, resolve, reject })),
    outcome,
  );
  const settle = async (index, how) => {
    posts[index][how]();
    await new Promise((resolve) => setTimeout(resolve));
  };
  return { send, posts, settle, ...outcome };
}

test('a message waits for the one before it, and equal texts are separate messages', async () => {
  const { send, posts, settle, onIdle } = sender();
  send('evet');
  send(' evet ');
  expect(posts).toHaveLength(1);
  await settle(0, 'resolve');
  expect(posts.map(({ text }) => text)).toEqual(['evet', 'evet']);
  expect(posts[1].idempotencyKey).not.toBe(posts[0].idempotencyKey);
  expect(onIdle).not.toHaveBeenCalled();
  await settle(1, 'resolve');
  expect(onIdle).toHaveBeenCalledOnce();
});

test('a failure gives all unsent text back, and the failed message keeps its key', async () => {
  const { send, posts, settle, onFailure } = sender();
  send('bir');
  send('iki');
  await settle(0, 'reject');
  expect(onFailure.mock.calls[0][0]).toBe('bir\niki');

  send('bir\niki');
  await settle(1, 'resolve');
  expect(posts.map(({ text }) => text)).toEqual(['bir', 'bir', 'iki']);
  expect(posts[1].idempotencyKey).toBe(posts[0].idempotencyKey);
});

test('a failed text that is corrected is a new message', async () => {
  const { send, posts, settle } = sender();
  send('5 kazan');
  await settle(0, 'reject');
  send('5 kazan değil, 6');
  expect(posts[1].text).toBe('5 kazan değil, 6');
  expect(posts[1].idempotencyKey).not.toBe(posts[0].idempotencyKey);
});
