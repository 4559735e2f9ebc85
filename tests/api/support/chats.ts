import { bodyOf, createClient } from '../../harness/client';
import { openEvents } from '../../harness/events';
import { unique, uniqueEmail } from '../../harness/samples';
import { waitFor } from '../../harness/wait';
import { withDatabase } from './database';

export function sampleContact(fields = {}) {
  return {
    name: unique('Örnek Ziyaretçi'),
    email: uniqueEmail('visitor'),
    initialMessage: 'Merhaba, kazan muayenesi için bilgi almak istiyorum.',
    ...fields,
  };
}

/** A chat, with the client that holds its secret. */
export async function addChat(url, fields = {}, options = {}) {
  const client = createClient(url, options);
  const contact = sampleContact(fields);
  const { id } = await bodyOf(client.post('/api/chat', contact));
  return {
    ...contact,
    id,
    client,
    say: (text) => bodyOf(client.post('/api/chat/messages', { text })),
    listen: (headers) => openEvents(client, '/api/chat/events', { headers }),
  };
}

export function reply(staff, chat, text) {
  return bodyOf(staff.post(`/api/chats/${chat.id}/messages`, { text }));
}

export function textsOf({ events }) {
  return events.filter(({ type }) => type === 'message').map(({ message }) => message.text);
}

/** As if this many minutes had passed for the mail that the chats are waiting to send. */
export function passMinutes(product, minutes, ...chats) {
  const earlier = (time) => time && new Date(Date.parse(time) - minutes * 60_000).toISOString();
  return withDatabase(product, async (db) => {
    for (const { id } of chats) {
      const row = await db('chats').where({ id }).first();
      await db('chats')
        .where({ id })
        .update({
          reply_mail_at: earlier(row.reply_mail_at),
          staff_mail_at: earlier(row.staff_mail_at),
        });
    }
  });
}

/** The recipients of the mail about a chat, once nothing about it is overdue. */
export function mailedAbout(product, { id }) {
  return withDatabase(product, async (db) => {
    const isDue = (time) => time !== null && time <= new Date().toISOString();
    await waitFor('the chat’s mail', async () => {
      const row = await db('chats').where({ id }).first();
      return !isDue(row.reply_mail_at) && !isDue(row.staff_mail_at);
    });
    return db('outbox_mails').where({ about_id: id }).orderBy('created_at').pluck('recipient');
  });
}
