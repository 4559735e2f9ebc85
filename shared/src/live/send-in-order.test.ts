import { expect, test, vi } from 'vitest';
import { sendInOrder } from './send-in-order';

function sender(earlier) {
  const posts = [];
  const outcome = { onChange: vi.fn(), onFailure: vi.fn() };
  const post = (message) =>
    new Promise((resolve, reject) => posts.push({ ...message, resolve, reject }));
  const send = sendInOrder({ post, ...outcome }, earlier);
  const settle = async (index, how) => {
    posts[index][how]();
    await new Promise((resolve) => setTimeout(resolve));
  };
  return { send, posts, settle, ...outcome };
}

test('a message waits for the one before it, and equal texts are separate messages', async () => {
  const { send, posts, settle, onChange } = sender();
  send('evet');
  send(' evet ');
  expect(posts).toHaveLength(1);
  await settle(0, 'resolve');
  expect(posts.map(({ text }) => text)).toEqual(['evet', 'evet']);
  expect(posts[1].idempotencyKey).not.toBe(posts[0].idempotencyKey);
  await settle(1, 'resolve');
  expect(onChange).toHaveBeenLastCalledWith({ queue: [] });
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

test('the next page sends what was under way, under the same keys', async () => {
  const first = sender();
  first.send('bir');
  first.send('iki');
  const next = sender(JSON.parse(JSON.stringify(first.onChange.mock.lastCall[0])));
  await next.settle(0, 'resolve');
  expect(next.posts.map(({ text }) => text)).toEqual(['bir', 'iki']);
  expect(next.posts[0].idempotencyKey).toBe(first.posts[0].idempotencyKey);
});
