import { test } from 'vitest';
import { bodyOf, signIn } from '../harness/client';
import { unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { addChat, mailedAbout, passMinutes, reply } from './support/chats';
import { minutesAgo, withDatabase } from './support/database';
import { IN_ENGLISH } from './support/people';

const product = await sharedProduct();
const { url, mail } = product;
const admin = await signIn(url, product.admin);

// Each takes its own `expect`: the global one forgets a test when the other ends.
test.concurrent(
  'unseen replies are mailed once, with a link and none of the visitor’s text',
  async ({ expect }) => {
    const chat = await addChat(url, { name: 'SPAM-NAME', initialMessage: 'SPAM-TEXT' }, IN_ENGLISH);
    const [seen, recent] = [await addChat(url), await addChat(url)];
    const { number } = await reply(admin, chat, 'Already seen');
    await reply(admin, chat, 'It takes <b>two</b>\ndays');
    await reply(admin, chat, 'Or three');
    await bodyOf(chat.client.post('/api/chat/read', { upTo: number }));
    for (const each of [seen, recent]) await reply(admin, each, 'Buyurun');
    await bodyOf(seen.client.post('/api/chat/read'));
    await passMinutes(product, 1, recent);
    await passMinutes(product, 2, seen, chat);

    const letter = await mail.waitForMail(chat.email);
    expect(letter.text).toMatch(/It takes <b>two<\/b>\ndays\nReply: Or three/);
    expect(letter.html).not.toContain('<b>');
    expect(letter.subject + letter.text + letter.html).not.toMatch(/SPAM|Already seen/);
    await passMinutes(product, 60, chat);
    expect(await mailedAbout(product, chat)).toEqual([chat.email]);
    expect(await mailedAbout(product, seen)).toEqual([]);
    expect(await mailedAbout(product, recent)).toEqual([]);

    const [page, secret] = letter.links[0].split('#chat=');
    expect(page).toBe(`${url}/en`);
    const mailOf = async ({ id }) => (await bodyOf(admin.get(`/api/chats/${id}`))).replyMail;
    await expect
      .poll(() => Promise.all([chat, seen, recent].map(mailOf)))
      .toEqual(['sent', null, 'due']);

    const phone = (await addChat(url)).client;
    const asked = await phone.post('/api/chat/resume', { secret });
    expect([asked.status, asked.body.error.code]).toEqual([409, 'other_chat']);
    expect(
      (await bodyOf(phone.post('/api/chat/resume', { secret, replace: true }))).messages,
    ).toHaveLength(4);
    await bodyOf(phone.post('/api/chat/messages', { text: 'Thanks' }));
    await withDatabase(product, (db) =>
      db('chat_secrets')
        .where({ chat_id: chat.id })
        .update({ expires_at: minutesAgo(1) }),
    );
    expect((await phone.post('/api/chat/resume', { secret })).status).toBe(401);
  },
);

test.concurrent(
  'staff are mailed once about a chat that nobody answered, as text',
  async ({ expect }) => {
    const mark = unique('Ziyaretçi');
    const chat = await addChat(url, {
      name: `${mark} <i>\r\nBcc: x@example.com`,
      initialMessage: '<script>alert(1)</script>\nİkinci satır',
    });
    const [answered, closed] = [await addChat(url), await addChat(url)];
    await reply(admin, answered, 'Buyurun');
    await bodyOf(answered.client.post('/api/chat/read'));
    await bodyOf(admin.post(`/api/chats/${closed.id}/close`));
    const silent = await addChat(url, { initialMessage: '' });
    await passMinutes(product, 2, answered, closed, silent, chat);

    const [company] = await mailedAbout(product, chat);
    const letter = await mail.waitForMail(company, new RegExp(mark));
    expect(letter.subject).toBe(`Yanıt bekleyen sohbet: ${mark} <i> Bcc: x@example.com`);
    expect(letter.to).toEqual([company]);
    expect(letter.raw).not.toMatch(/^Bcc:/m);
    expect(letter.text).toContain(chat.initialMessage);
    expect(letter.html).not.toMatch(/<script>|<i>/);
    expect(letter.links).toContain(`${url}/admin/chat?chat=${chat.id}`);

    await chat.say('Kimse yok mu?');
    await passMinutes(product, 60, chat);
    expect(await mailedAbout(product, chat)).toEqual([company]);
    expect(await mailedAbout(product, silent)).toEqual([company]);
    expect(await mailedAbout(product, answered)).toEqual([]);
    expect(await mailedAbout(product, closed)).toEqual([]);
  },
);
