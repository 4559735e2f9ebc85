import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { afterAll, expect, test } from 'vitest';
import { bodyOf, signIn } from '../../ops/testing/client';
import { startProduct } from '../../ops/testing/product';
import { uniqueEmail } from '../../ops/testing/samples';
import { startSmtp } from '../../ops/testing/smtp';
import { minutesAgo, withDatabase } from './support/database';
import { addPendingCustomer, IN_ENGLISH } from './support/people';

const smtp = await startSmtp();
const product = await startProduct({
  env: { SMTP_URL: smtp.url, MAIL_FROM: 'Örnek Muayene <posta@example.com>' },
});
afterAll(() => product.stop().finally(smtp.stop));
const admin = await signIn(product.url, product.admin);

const mailTo = async (to) => (await bodyOf(admin.get(`/api/outbox?q=${to}`, IN_ENGLISH))).items[0];
const sendTest = (to = uniqueEmail()) => bodyOf(admin.post('/api/outbox/test', { to }));
const change = (where, values) =>
  withDatabase(product, (db) => db('outbox_mails').where(where).update(values));

async function duringOutage(work) {
  await smtp.pause();
  try {
    return await work();
  } finally {
    await smtp.restart();
  }
}

test('a test mail arrives as text and HTML, from MAIL_FROM', async () => {
  const { recipient, id } = await sendTest();
  const mail = await smtp.waitForMail(recipient);
  expect(mail).toMatchObject({
    subject: 'Deneme e-postası',
    from: expect.stringMatching(/Örnek Muayene.*posta@example.com/),
  });
  for (const body of [mail.text, mail.html]) expect(body).toContain('e-posta gönderebiliyor');
  await expect.poll(() => mailTo(recipient)).toMatchObject({ state: 'sent', attempts: 1 });
  expect((await admin.post(`/api/outbox/${id}/retry`)).status).toBe(409);
});

test('mail waits through an outage, with its reason, and then arrives by itself, once', async () => {
  const { recipient } = await duringOutage(async () => {
    const queued = await sendTest();
    await expect
      .poll(() => mailTo(queued.recipient))
      .toMatchObject({ state: 'waiting', reason: expect.stringContaining('ECONNREFUSED') });
    return queued;
  });
  await expect.poll(() => mailTo(recipient)).toMatchObject({ state: 'sent', reason: null });
  expect(await smtp.mailsTo(recipient)).toHaveLength(1);
});

test('a mail whose sender died is taken up again, and one whose link ran out is not sent', async () => {
  const [stuck, late] = await duringOutage(async () => {
    const recipients = [
      (await sendTest()).recipient,
      (await addPendingCustomer(product.url)).email,
    ];
    for (const to of recipients)
      await expect
        .poll(() => mailTo(to))
        .toMatchObject({ state: 'waiting', reason: expect.any(String) });
    await change({ recipient: recipients[1] }, { expires_at: minutesAgo(1) });
    await change(
      { recipient: recipients[0] },
      { state: 'sending', next_attempt_at: minutesAgo(1) },
    );
    return recipients;
  });
  await smtp.waitForMail(stuck);
  await expect
    .poll(() => mailTo(late))
    .toMatchObject({ state: 'failed', reason: 'Its link ran out before it could be sent.' });
  expect(await smtp.mailsTo(late)).toEqual([]);
});

test('a refused recipient fails at once, in the server’s words, and can be retried', async () => {
  const refusing = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    logger: false,
    closeTimeout: 100,
    onRcptTo: (_address, _session, done) =>
      done(Object.assign(new Error('No such mailbox'), { responseCode: 550 })),
  });
  const { id, recipient } = await duringOutage(async () => {
    await once(refusing.listen(Number(new URL(smtp.url).port), '127.0.0.1'), 'listening');
    const queued = await sendTest();
    await expect
      .poll(() => mailTo(queued.recipient))
      .toMatchObject({
        state: 'failed',
        attempts: 1,
        reason: expect.stringContaining('550 No such mailbox'),
      });
    await new Promise((resolve) => refusing.close(resolve));
    return queued;
  });
  await bodyOf(admin.post(`/api/outbox/${id}/retry`));
  await smtp.waitForMail(recipient);
});

test('markup and line breaks in a name stay text', async () => {
  const fullName = '<img src=x>\r\nBcc: victim@example.com';
  const { email } = await addPendingCustomer(product.url, { fullName });
  const mail = await smtp.waitForMail(product.admin.email, new RegExp(email));
  expect(mail.to).toEqual([product.admin.email]);
  expect(mail.text).toContain('<img src=x> Bcc: victim@example.com');
  expect(mail.html).not.toContain('<img');
});
