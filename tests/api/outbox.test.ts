import { once } from 'node:events';
import http from 'node:http';
import { SMTPServer } from 'smtp-server';
import { afterAll, expect, test } from 'vitest';
import { bodyOf, createClient, signIn } from '../harness/client';
import { METRICS_TOKEN, readMetrics } from '../harness/metrics';
import { startProduct } from '../harness/product';
import { unique, uniqueEmail } from '../harness/samples';
import { startSmtp } from '../harness/smtp';
import { minutesAgo, withDatabase } from './support/database';
import { addPendingCustomer, IN_ENGLISH } from './support/people';

const smtp = await startSmtp();
const product = await startProduct({
  env: { SMTP_URL: smtp.url, MAIL_FROM: 'Örnek Muayene <posta@example.com>', METRICS_TOKEN },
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

test('the metrics show the depth of the outbox and the age of its oldest mail', async () => {
  const waiting = async (name) => (await readMetrics(product.url))[`${name}{state="waiting"}`];
  // This count includes mail on its way, which the outage would put back among the waiting.
  await expect.poll(async () => (await admin.get('/api/outbox/status')).body.waiting).toBe(0);
  const { id } = await duringOutage(async () => {
    const mail = await sendTest();
    await expect.poll(() => mailTo(mail.recipient)).toMatchObject({ reason: expect.any(String) });
    const later = { state: 'waiting', next_attempt_at: minutesAgo(-60) };
    await change({ id: mail.id }, { ...later, created_at: minutesAgo(30) });
    return mail;
  });
  expect(await waiting('mihenk_outbox_mails')).toBe(1);
  expect(await waiting('mihenk_outbox_oldest_age_seconds')).toBeGreaterThanOrEqual(30 * 60);
  await bodyOf(admin.post(`/api/outbox/${id}/retry`));
  await expect.poll(() => waiting('mihenk_outbox_oldest_age_seconds')).toBe(0);
});

test('the metrics count builds and requests, and name no path that a caller made up', async () => {
  const before = await readMetrics(product.url);
  const madeUp = unique('made-up');
  for (const path of ['/api/documents/', '/api/', '/uploads/', '/']) await admin.get(path + madeUp);
  // Each on a new connection, which starts in the fast lane.
  const home = (headers) =>
    once(
      http.get(product.url, { agent: new http.Agent({ keepAlive: true }), headers }),
      'response',
    );
  const [page] = await home({});
  const [unchanged] = await home({ 'If-None-Match': page.headers.etag });
  for (const answer of [page, unchanged]) answer.destroy();

  const after = await readMetrics(product.url);
  const more = (route, status) => {
    const name = `mihenk_http_requests_total{method="GET",route="${route}",status="${status}"}`;
    return after[name] - (before[name] ?? 0);
  };
  for (const route of ['/api/documents/:id', '/api/*', '/uploads/*', 'static'])
    expect(more(route, 404), route).toBe(1);
  expect([more('static', 200), more('static', 304)]).toEqual([1, 1]);
  expect(Object.keys(after).join()).not.toContain(madeUp);
  expect(after).toMatchObject({
    'mihenk_http_request_duration_seconds_count{method="GET",route="/api/documents/:id"}': 1,
    'mihenk_site_builds_total{outcome="succeeded"}': 1,
    'mihenk_site_builds_total{outcome="failed"}': 0,
    mihenk_database_up: 1,
  });
  for (const name of ['mihenk_site_build_duration_seconds_sum', 'process_resident_memory_bytes'])
    expect(after[name], name).toBeGreaterThan(0);
});

test('the metrics open to their token alone', async () => {
  expect((await admin.get(`/metrics?token=${METRICS_TOKEN}`)).status).toBe(401);
  for (const authorization of ['Bearer', `Bearer ${METRICS_TOKEN}x`, `Basic ${METRICS_TOKEN}`]) {
    const answer = await createClient(product.url).get('/metrics', { headers: { authorization } });
    expect([answer.status, answer.headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
  }
});
