import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, describe, expect, test } from 'vitest';
import { LAUNCHER } from '../../ops/support/root';
import { auditOf, everyList, panelOf, pathOf } from '../api/support/content';
import { minutesAgo, withDatabase } from '../api/support/database';
import { addCustomer, addReleased, addStaff, enrol } from '../api/support/people';
import { newPassword, registration } from '../api/support/people';
import { addRequest } from '../api/support/requests';
import { addPlanned, inMinutes, scheduleOf, wait2Hours } from '../api/support/schedules';
import { beginUpload, expectOnlyOwnedFiles, filesIn } from '../api/support/stored-files';
import { bodyOf, createClient, signIn } from '../harness/client';
import { startProductWithMail } from '../harness/product-with-mail';
import { samplePdf, uniqueEmail } from '../harness/samples';
import { waitFor } from '../harness/wait';

// What a start does with the data that it finds. One kill and one start serve the first tests.

const product = await startProductWithMail();
afterAll(() => product.stop());
const admin = await signIn(product.url, product.admin);
const visitor = createClient(product.url);
const sql = (work) => withDatabase(product, work);
const daysAgo = (days) => minutesAgo(days * 24 * 60);

for (const { id } of (await everyList(admin)).specialDays)
  await bodyOf(admin.delete(pathOf('specialDays', id)));
const content = await everyList(admin);

const [soon, later, tomorrow] = [inMinutes(30), inMinutes(60), inMinutes(24 * 60)];
const planned = [
  await addPlanned(admin, 'draft', { publishAt: soon }),
  await addPlanned(admin, 'published', { unpublishAt: soon }),
  await addPlanned(admin, 'draft', { publishAt: soon, unpublishAt: later }),
  await addPlanned(admin, 'published', { unpublishAt: soon, publishAt: later }),
  await addPlanned(admin, 'draft', { publishAt: tomorrow }),
];
await bodyOf(admin.post('/api/previews', { id: planned[0].id }));
const previews = () => readdir(path.join(product.dataDir, 'previews'));
const previewsAtTheKill = await previews();

const customer = await addCustomer(admin);
const bytes = samplePdf();
const report = await addReleased(admin, customer.organizationId, {
  file: { name: 'a.pdf', bytes },
});

const request = await addRequest(product.url);
await bodyOf(admin.post(`/api/requests/${request.id}/replies`, { text: 'Örnek yanıt' }));
const replyState = async () =>
  (await bodyOf(admin.get(`/api/requests/${request.id}/timeline`))).items[0].delivery?.state;
await waitFor('the reply to be sent', async () => (await replyState()) === 'sent');
const gone = await addStaff(admin, 'editor');
for (const client of [gone.client, admin]) await panelOf(client).read('none', 'tr');

beginUpload(admin);
await waitFor('the upload', async () => (await filesIn(product, 'tmp')).length === 1);
await product.kill();
await wait2Hours(product, planned);
await sql(leaveAnotherSchema);
await sql(leaveFileWithNoRecord);
await sql(ageMail);
const panelSessions = await sql(ageSessions);
await product.restart();

/** A column that this release lacks, none for one that it needs, and an index on other columns. */
async function leaveAnotherSchema(db) {
  const stored = await db('strapi_database_schema').first();
  const schema = typeof stored.schema === 'string' ? JSON.parse(stored.schema) : stored.schema;
  const users = schema.tables.find(({ name }) => name === 'up_users');
  users.columns = [
    ...users.columns.filter(({ name }) => name !== 'confirmation_token'),
    { name: 'former', type: 'text', args: [] },
  ];
  await db('strapi_database_schema').update({ hash: 'former', schema: JSON.stringify(schema) });
  await db.raw('alter table up_users add column former text');
  await db.raw('alter table up_users drop column confirmation_token');
  await db('up_users').update({ former: 'kept' });
  await db.raw('drop index up_users_documents_idx');
  await db.raw('create index up_users_documents_idx on up_users (document_id)');
}

async function leaveFileWithNoRecord(db) {
  const [key] = await db('document_revisions').where({ document_id: report.id }).pluck('file_key');
  await writeFile(path.join(product.dataDir, 'files', key.slice(0, 2), `${key}-loose`), 'x');
  await db('loose_files').insert({ file_key: `${key}-loose`, remove_after: inMinutes(60) });
}

async function ageMail(db) {
  const mailRow = (id, state, days, more) => ({
    ...{ id, state, recipient: uniqueEmail(), subject: 'Örnek', search_text: '', attempts: 1 },
    ...{ created_at: daysAgo(days), sent_at: state === 'sent' ? daysAgo(days) : null, ...more },
  });
  await db('outbox_mails')
    .where({ about_id: request.id })
    .update({ created_at: daysAgo(400), sent_at: daysAgo(400) });
  const backlog = Array.from({ length: 1100 }, (_, n) => mailRow(`old-${n}`, 'sent', 91));
  await db.batchInsert('outbox_mails', backlog, 100);
  await db('outbox_mails').insert([
    mailRow('old-failed', 'failed', 91),
    mailRow('kept-recent', 'sent', 89),
    mailRow('kept-sent-late', 'sent', 91, { sent_at: daysAgo(1) }),
    mailRow('kept-unsent', 'sending', 400, { next_attempt_at: daysAgo(-1) }),
  ]);
}

/** Gives the ids of the panel sessions that have now ended, and of the others. */
async function ageSessions(db) {
  await db('sessions')
    .where({ account_id: gone.id })
    .update({ expires_at: daysAgo(1) });
  const { panel_user_id } = await db('accounts').where({ id: gone.id }).first();
  const theirs = { user_id: String(panel_user_id) };
  await db('strapi_sessions')
    .where(theirs)
    .update({ expires_at: new Date(daysAgo(1)) });
  return {
    ended: await db('strapi_sessions').where(theirs).pluck('id'),
    open: await db('strapi_sessions').whereNot(theirs).pluck('id'),
  };
}

describe('a start after a kill', () => {
  test('and a schema change keeps records, files, sessions, old columns and our indexes', async () => {
    const { email, client } = customer;
    expect((await client.get(`/api/documents/${report.id}/file`)).bytes).toEqual(bytes);
    expect(
      await sql((db) => db('up_users').where({ email }).first('former', 'confirmation_token')),
    ).toEqual({ former: 'kept', confirmation_token: null });
    expect((await visitor.post('/api/auth/register', registration({ email }))).status).toBe(409);
    await expectOnlyOwnedFiles(product);
  });

  test('does not create the first-run content again: what was deleted stays deleted', async () => {
    const found = await everyList(admin);
    const items = found.items.filter(({ id }) => planned.every((item) => item.id !== id));
    expect({ ...found, items }).toEqual({ ...content, specialDays: [] });
    expect((await bodyOf(admin.get('/cms/upload/files'))).pagination.total).toBe(18);
  });

  test('catches up with missed times, and drops the previews', async () => {
    const statusOf = async ({ id }) => (await bodyOf(admin.get(pathOf('items', id)))).status;
    expect(await Promise.all(planned.map(statusOf))).toEqual([
      'published',
      'draft',
      'draft',
      'published',
      'draft',
    ]);
    expect(await auditOf(admin, planned[2].id)).toEqual(['created', 'scheduled']);
    expect((await bodyOf(admin.get(scheduleOf(planned[4])))).publishAt).not.toBeNull();
    await expect
      .poll(async () => (await visitor.get(`/services/${planned[0].slug}`)).status)
      .toBe(200);
    expect(previewsAtTheKill).not.toEqual([]);
    expect(await previews()).toEqual([]);
  });

  test('prunes old mail and ended sessions; what still waits, counts or is shown stays', async () => {
    await expect.poll(product.output).toContain('old mail removed');
    await sql(async (db) => {
      const made = db('outbox_mails').where({ subject: 'Örnek' }).orderBy('id');
      expect(await made.pluck('id')).toEqual(['kept-recent', 'kept-sent-late', 'kept-unsent']);
      expect(await db('sessions').where({ account_id: gone.id })).toEqual([]);
      const { ended, open } = panelSessions;
      expect([ended.length, open.length]).toEqual([1, 1]);
      expect(
        await db('strapi_sessions')
          .whereIn('id', [...ended, ...open])
          .pluck('id'),
      ).toEqual(open);
    });
    expect(await replyState()).toBe('sent');
  });
});

test('newer data, or another installation’s secret, is refused in one line and left as it is', async () => {
  const version = (db) => db('stored_values').where({ name: 'format-version' });
  const { value } = await sql((db) => version(db).first());
  await sql((db) => version(db).update({ value: '999' }));
  await expect(product.restart()).rejects.toThrow(
    `The data has format 999, but this release knows formats up to ${value}.`,
  );
  await sql((db) => version(db).update({ value }));

  const file = path.join(product.dataDir, 'secret');
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  const secret = await readFile(file);
  await writeFile(file, randomBytes(32).toString('hex'));
  await expect(product.restart()).rejects.toThrow(
    'is not the secret that this database was made with',
  );
  await writeFile(file, secret);

  await product.restart({ ADMIN_EMAIL: 'second@example.com' });
  expect((await admin.get('/api/users?role=admin')).body.items).toMatchObject([
    { email: product.admin.email },
  ]);
});

test('mihenk reset-admin gets a locked-out owner back in, beside the running server', async () => {
  const { url, admin: owner } = product;
  const env = {
    ...process.env,
    DATA_DIR: product.dataDir,
    DATABASE_URL: product.databaseUrl ?? '',
    PUBLIC_URL: url,
  };
  const run = (...operands) =>
    promisify(execFile)(process.execPath, [LAUNCHER, 'reset-admin', ...operands], { env });
  const session = await signIn(url, owner);
  const { user } = await bodyOf(session.get('/api/auth/me'));
  await enrol(session);

  await expect(run('nobody@example.com')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`The admins are: ${owner.email}`),
  });
  const link = /http\S+/.exec((await run()).stdout)[0];
  expect((await session.get('/api/auth/me')).status).toBe(401);
  const password = 'Recovered-3';
  await bodyOf(visitor.post('/api/auth/reset-password', newPassword(link, password)));
  const recovered = await signIn(url, { ...owner, password });
  expect(await bodyOf(recovered.get('/api/audit-events?action=account.recovered'))).toMatchObject({
    items: [{ recordId: user.id }],
  });
});
