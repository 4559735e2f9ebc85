import { expect, test } from 'vitest';
import { bodyOf, createClient, signIn } from '../harness/client';
import { unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { addChat, reply, sampleContact } from './support/chats';
import { withDatabase } from './support/database';
import { IN_ENGLISH, statusesOf } from './support/people';

const product = await sharedProduct();
const { url } = product;
const admin = await signIn(url, product.admin);

const read = (chat) => bodyOf(admin.get(`/api/chats/${chat.id}`));
const listed = async (query) =>
  (await bodyOf(admin.get(`/api/chats?${new URLSearchParams(query)}`))).items.map(({ id }) => id);

test('a chat is opened by its secret alone, which is neither stored nor logged', async () => {
  const first = await addChat(url, { initialMessage: 'Gizli proje' });
  const second = await addChat(url, { name: first.name, email: first.email, initialMessage: '' });
  expect((await bodyOf(second.client.get('/api/chat'))).messages).toEqual([]);
  expect((await bodyOf(first.client.get('/api/chat'))).messages[0].text).toBe('Gizli proje');

  const secret = first.client.cookies.get('mihenk_chat');
  const [stored] = await withDatabase(product, (db) =>
    db('chat_secrets').where({ chat_id: first.id }),
  );
  expect([stored.chat_id, secret]).toEqual([first.id, expect.any(String)]);
  expect(JSON.stringify(stored) + (await product.output())).not.toContain(secret);
  expect((await createClient(url).post('/api/chat/resume', { secret })).status).toBe(401);
  for (const guess of [first.id, first.email, stored.secret_hash]) {
    const stranger = createClient(url);
    expect((await stranger.post('/api/chat/resume', { secret: guess })).status).toBe(401);
    stranger.cookies.set('mihenk_chat', guess);
    expect((await stranger.post('/api/chat/messages', { text: 'x' })).status).toBe(401);
  }
});

test('the contact step is checked, and records the privacy notice that was shown', async () => {
  const visitor = createClient(url, IN_ENGLISH);
  const refused = await visitor.post('/api/chat', { name: ' ', email: 'x@', phone: '12' });
  expect(Object.keys(refused.body.error.fields)).toEqual(['name', 'email', 'phone']);
  expect((await visitor.post('/api/chat', sampleContact({ website: 'x' }))).status).toBe(400);

  const fields = { email: ' INFO@Example.COM ', phone: '0532 123 45 67', privacyVersion: '0.9' };
  expect(await read(await addChat(url, fields, IN_ENGLISH))).toMatchObject({
    customerEmail: 'info@example.com',
    customerPhone: '+905321234567',
    language: 'en',
    privacyVersion: '0.9',
  });
  const { documents } = await bodyOf(admin.get('/api/settings'));
  expect((await read(await addChat(url))).privacyVersion).toBe(documents.privacyDeclarationVersion);
});

test('a start or a message that is sent again is stored once', async () => {
  const client = createClient(url);
  const contact = sampleContact({ idempotencyKey: unique('a-key-of-some-length') });
  const starts = await Promise.all([1, 2, 3].map(() => bodyOf(client.post('/api/chat', contact))));
  expect(await listed({ q: contact.email })).toEqual([starts[0].id]);

  const message = { text: 'Tekrar', idempotencyKey: 'k' };
  await Promise.all([1, 2, 3].map(() => bodyOf(client.post('/api/chat/messages', message))));
  await bodyOf(admin.post(`/api/chats/${starts[0].id}/messages`, message));
  expect((await read(starts[0])).messages.map(({ sender }) => sender)).toEqual([
    'user',
    'user',
    'admin',
  ]);
});

test('messages are unread until staff have seen them, and unanswered until a reply', async () => {
  const chat = await addChat(url, { name: unique('Çelik Işık') });
  const q = chat.name.replace('Çelik Işık', 'celik isik');
  await chat.say('İkinci');
  expect(await read(chat)).toMatchObject({ unreadCount: 2, lastMessage: { text: 'İkinci' } });
  expect((await bodyOf(admin.get('/api/chats/counts'))).unread).toBeGreaterThanOrEqual(2);

  await bodyOf(admin.post(`/api/chats/${chat.id}/read`, { upTo: 1 }));
  expect((await read(chat)).messages.map(({ isRead }) => isRead)).toEqual([true, false]);
  expect(await listed({ q, unread: 'true' })).toEqual([chat.id]);
  await bodyOf(admin.post(`/api/chats/${chat.id}/read`, { upTo: 2 ** 40 }));
  await bodyOf(admin.post(`/api/chats/${chat.id}/read`, { upTo: 1 }));
  expect(await listed({ q, unread: 'true' })).toEqual([]);

  expect(await listed({ q, unanswered: 'true' })).toEqual([chat.id]);
  expect(await listed({ q, unanswered: 'false' })).toEqual([]);
  await reply(admin, chat, 'Buyurun');
  expect(await listed({ q, unanswered: 'true' })).toEqual([]);
  expect(await listed({ q, unanswered: 'false' })).toEqual([chat.id]);
  const silent = await addChat(url, { initialMessage: '' });
  expect(await listed({ q: silent.email, unanswered: 'true' })).toEqual([silent.id]);
});

test('a chat is closed and reopened by staff, and reopened by a message', async () => {
  const chat = await addChat(url);
  const act = (action) => bodyOf(admin.post(`/api/chats/${chat.id}/${action}`));
  expect(await act('close')).toMatchObject({ state: 'closed', unreadCount: 0 });
  expect(await listed({ q: chat.email, state: 'open' })).toEqual([]);
  expect((await act('reopen')).state).toBe('open');
  await act('close');
  await chat.say('Bir sorum daha var');
  expect(await read(chat)).toMatchObject({ state: 'open', unreadCount: 1 });

  const events = await withDatabase(product, (db) =>
    db('audit_events').where({ record_id: chat.id }).orderBy('id').pluck('action'),
  );
  expect(events.join(' ').replaceAll('chat.', '')).toBe('started closed reopened closed reopened');
});

test('lengths, the rate and the size of a chat are limited', async () => {
  const chat = await addChat(url);
  const post = (text) => chat.client.post('/api/chat/messages', { text });
  expect((await post(' \n ')).status).toBe(400);
  expect((await post('ş'.repeat(4001))).body.error.code).toBe('too_long');
  const answers = await Promise.all(Array.from({ length: 61 }, () => post('ş'.repeat(4000))));
  expect(statusesOf(answers)).toEqual([...Array(60).fill(201), 429]);

  await withDatabase(product, (db) =>
    db('chats').where({ id: chat.id }).update({ last_number: 1000 }),
  );
  const full = await admin.post(`/api/chats/${chat.id}/messages`, { text: 'x' });
  expect([full.status, full.body.error.code]).toEqual([409, 'chat_full']);
});

test('saved replies have unique titles, and an outdated edit is refused', async () => {
  const title = unique('Çalışma');
  const saved = await bodyOf(admin.post('/api/saved-replies', { title, text: 'Hafta içi' }));
  const twin = await admin.post('/api/saved-replies', { title: title.toUpperCase(), text: 'x' });
  expect([twin.status, Object.keys(twin.body.error.fields)]).toEqual([409, ['title']]);

  const path = `/api/saved-replies/${saved.id}`;
  const edit = { text: 'Her gün', updatedAt: saved.updatedAt };
  expect(await bodyOf(admin.patch(path, edit))).toMatchObject({ title, text: 'Her gün' });
  expect((await admin.patch(path, edit)).status).toBe(409);
  const search = `/api/saved-replies?q=${encodeURIComponent(title)}`;
  expect((await bodyOf(admin.get(search))).total).toBe(1);
  await bodyOf(admin.delete(path));
  expect((await bodyOf(admin.get(search))).total).toBe(0);
});
