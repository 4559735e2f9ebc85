import { expect, onTestFinished, test } from 'vitest';
import { bodyOf, createClient, signIn } from '../harness/client';
import { openEvents } from '../harness/events';
import { sharedProduct } from '../harness/shared-product';
import { addChat, reply, textsOf } from './support/chats';
import { minutesAgo, withDatabase } from './support/database';
import { addStaff } from './support/people';

const product = await sharedProduct();
const { url } = product;
const admin = await signIn(url, product.admin);

const is = (wanted) => (event) => event.type === wanted;
const says = (text) => (event) => event.message?.text === text;

/** Once it has said that it is ready. It is closed at the end of the test. */
async function ready(opening) {
  const stream = await opening;
  onTestFinished(stream.close);
  await stream.find(is('ready'));
  return stream;
}

const staffStream = (client) => ready(openEvents(client, '/api/chats/events'));

test('each side hears the other, and no other visitor does', async () => {
  const [chat, other] = [await addChat(url), await addChat(url, { initialMessage: '' })];
  const [own, others] = [await ready(chat.listen()), await ready(other.listen())];
  const staff = await staffStream(admin);
  expect(own.headers).toMatchObject({ 'x-accel-buffering': 'no' });

  const text = 'bir\n\ndata: {"type":"chat","chat":null}\n\n<b>iki</b>';
  await bodyOf(chat.client.post('/api/chat/typing'));
  await chat.say(text);
  expect(await staff.find(says(text))).toMatchObject({ chatId: chat.id, customerName: chat.name });
  expect(staff.events).toContainEqual({ type: 'typing', chatId: chat.id });
  expect(own.events.some(is('typing'))).toBe(false);

  await bodyOf(admin.post(`/api/chats/${chat.id}/typing`));
  await reply(admin, chat, 'Buyurun');
  await own.find(says('Buyurun'));
  expect(own.events.some(is('typing'))).toBe(true);
  expect(textsOf(own)).toEqual([chat.initialMessage, text, 'Buyurun']);

  await reply(admin, other, 'Size de merhaba');
  await others.find(says('Size de merhaba'));
  expect(textsOf(others)).toEqual(['Size de merhaba']);
});

test('messages written at once arrive once and in order, across dropped connections', async () => {
  const chat = await addChat(url);
  const steady = await ready(chat.listen());
  const writing = Promise.all(
    Array.from({ length: 70 }, (_, n) => (n % 2 ? chat.say(`v${n}`) : reply(admin, chat, `s${n}`))),
  ).then(() => reply(admin, chat, 'son'));

  const heard = [];
  for (let lastId = ''; heard.at(-1) !== 'son';) {
    const stream = await chat.listen({ 'Last-Event-ID': lastId });
    await stream.find(is('message'));
    stream.close();
    heard.push(...textsOf(stream));
    lastId = stream.lastId();
  }
  await writing;
  await steady.find(says('son'));

  const { messages } = await bodyOf(admin.get(`/api/chats/${chat.id}`));
  expect(messages.map(({ number }) => number)).toEqual(Array.from({ length: 72 }, (_, n) => n + 1));
  const stored = messages.map(({ text }) => text);
  expect(heard).toEqual(stored);
  expect(textsOf(steady)).toEqual(stored);
  expect(textsOf(await ready(chat.listen({ 'Last-Event-ID': 'another-chat.9' })))).toEqual(stored);
});

test('the site is online only while someone who is available has the admin open', async () => {
  const { client } = await addStaff(admin, 'editor');
  const setAvailable = (isAvailable) =>
    bodyOf(client.put('/api/chats/availability', { isAvailable }));
  const visitor = await openEvents(createClient(url), '/api/chat/events');
  onTestFinished(visitor.close);
  const told = () => visitor.events.filter(is('presence')).map(({ online }) => online);
  const chat = await addChat(url);
  const seen = await ready(chat.listen());
  const isOnline = async () => (await bodyOf(admin.get(`/api/chats/${chat.id}`))).isOnline;

  await setAvailable(true);
  await setAvailable(false);
  const stream = await staffStream(client);
  expect(told()).toEqual([false]);
  await setAvailable(true);
  await setAvailable(false);
  await setAvailable(true);
  await expect.poll(told).toEqual([false, true, false, true]);
  expect(await isOnline()).toBe(true);

  stream.close();
  seen.close();
  await expect.poll(told).toEqual([false, true, false, true, false]);
  await expect.poll(isOnline).toBe(false);
});

test.each([
  ['signs out', (person) => bodyOf(person.client.post('/api/auth/logout'))],
  ['is deactivated', ({ id }) => bodyOf(admin.patch(`/api/users/${id}`, { isActive: false }))],
  [
    'has been idle too long',
    ({ id }) =>
      withDatabase(product, (db) =>
        db('sessions')
          .where({ account_id: id })
          .update({ expires_at: minutesAgo(1) }),
      ),
  ],
])('the stream of a staff member who %s ends, and tells nothing more', async (_, end) => {
  const [person, chat] = [await addStaff(admin, 'editor'), await addChat(url)];
  const stream = await staffStream(person.client);
  await end(person);
  await chat.say('Artık duymamalı');
  await stream.ended;
  expect(textsOf(stream)).not.toContain('Artık duymamalı');
});

test('neither events nor the answer to a ping extend a session', async () => {
  const [person, chat] = [await addStaff(admin, 'editor'), await addChat(url)];
  const stream = await staffStream(person.client);
  const session = (db) => db('sessions').where({ account_id: person.id });
  const idleSince = minutesAgo(90);
  await withDatabase(product, (db) => session(db).update({ last_seen_at: idleSince }));
  await chat.say('Orada mısınız?');
  await stream.find(says('Orada mısınız?'));
  await bodyOf(person.client.post('/api/chats/pulse', { token: 'any' }));
  expect(await withDatabase(product, (db) => session(db).pluck('last_seen_at'))).toEqual([
    idleSince,
  ]);
});

test('a chat’s sixth stream ends its first', async () => {
  const chat = await addChat(url);
  const streams = [];
  for (let count = 0; count < 6; count += 1) streams.push(await ready(chat.listen()));
  await streams.shift().ended;
  await reply(admin, chat, 'Hepinize');
  for (const stream of streams) await stream.find(says('Hepinize'));
});

test.each([
  ['leaves', (chat) => chat.client.post('/api/chat/leave')],
  ['is erased', ({ email }) => admin.post('/api/privacy/erase', { email })],
])('a visitor who %s loses the stream and the secret', async (_, end) => {
  const chat = await addChat(url);
  const secret = chat.client.cookies.get('mihenk_chat');
  const stream = await ready(chat.listen());
  await bodyOf(end(chat));
  await stream.ended;
  expect(stream.events.at(-1)).toEqual({ type: 'chat', chat: null });
  chat.client.cookies.set('mihenk_chat', secret);
  expect((await chat.client.get('/api/chat')).status).toBe(401);
});
