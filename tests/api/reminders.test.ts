import { afterAll, expect, test } from 'vitest';
import { bodyOf, signIn } from '../harness/client';
import { startProductWithMail } from '../harness/product-with-mail';
import { uniqueEmail } from '../harness/samples';
import { withDatabase } from './support/database';
import { addItem, inDays } from './support/equipment';
import { addCustomer } from './support/people';

const product = await startProductWithMail();
afterAll(() => product.stop());
const admin = await signIn(product.url, product.admin);

/** A start has queued its reminders by the time it answers. */
async function digestsTo({ email }) {
  const q = encodeURIComponent(`${email} kontrol hatirlatmasi`);
  return (await bodyOf(admin.get(`/api/outbox?q=${q}`))).total;
}

/** To the reminders, so many days passing is the same as every date lying so much earlier. */
function letDaysPass(id, { from, to }) {
  return withDatabase(product, async (db) => {
    const [before, after] = [inDays(from), inDays(to)];
    await db('equipment')
      .where({ id })
      .update({ entered_due_date: after, next_due_date: after, sort_day: after });
    await db('equipment_reminders')
      .where({ equipment_id: id, due_date: before })
      .update({ due_date: after });
  });
}

test('each customer gets one digest for each stage that items reach, over restarts and missed days', async () => {
  const engineer = await addCustomer(admin);
  const { organizationId } = engineer;
  const unwilling = await addCustomer(admin, { organizationId });
  await bodyOf(unwilling.client.put('/api/profile/reminders', { enabled: false }));
  const inactive = await addCustomer(admin, { organizationId });
  await bodyOf(admin.patch(`/api/customers/${inactive.id}`, { isActive: false }));
  const DAYS = {
    Uzak: 61,
    Altmış: 60,
    Sabit: 45,
    Atlayan: 40,
    Otuz: 30,
    Taşınan: 20,
    Yedi: 7,
    Bugün: 0,
    Geçmiş: -1,
  };
  const ids = {};
  for (const [name, days] of Object.entries(DAYS))
    ids[name] = (await addItem(admin, organizationId, { name, nextDueDate: inDays(days) })).id;
  await addItem(admin, organizationId, {
    name: 'Hurda',
    nextDueDate: inDays(-9),
    status: 'retired',
  });
  const namesIn = ({ text }) =>
    [...text.matchAll(/^[\d.]{10}: (\S+)/gm)].map(([, name]) => name).join();

  const large = await addCustomer(admin);
  for (let count = 0; count < 40; count += 1)
    await addItem(admin, large.organizationId, { nextDueDate: inDays(-count) });

  await product.restart();
  const first = await product.mail.waitForMail(engineer.email, /hatırlatması: 8 ekipman/);
  expect(namesIn(first)).toBe('Geçmiş,Bugün,Yedi,Taşınan,Otuz,Atlayan,Sabit,Altmış');
  expect(first.text).toContain(
    'Süresi geçmiş: 1\n7 gün içinde: 2\n30 gün içinde: 2\n60 gün içinde: 3',
  );
  expect(first.links).toEqual([`${product.url}/profile`, `${product.url}/portal/equipment`]);
  const long = await product.mail.waitForMail(large.email, /hatırlatması: 40 ekipman/);
  expect(namesIn(long).split(',')).toHaveLength(25);

  const LATER = {
    Uzak: 60,
    Altmış: 30,
    Sabit: 31,
    Atlayan: -3,
    Otuz: 7,
    Yedi: 0,
    Bugün: -1,
    Geçmiş: -90,
  };
  for (const [name, to] of Object.entries(LATER))
    await letDaysPass(ids[name], { from: DAYS[name], to });
  await bodyOf(admin.patch(`/api/equipment/${ids.Taşınan}`, { nextDueDate: inDays(21) }));
  await product.kill();
  await product.restart();
  const second = await product.mail.waitForMail(engineer.email, /hatırlatması: 6 ekipman/);
  expect(namesIn(second)).toBe('Atlayan,Bugün,Otuz,Taşınan,Altmış,Uzak');
  expect(await Promise.all([engineer, large, unwilling, inactive].map(digestsTo))).toEqual([
    2, 1, 0, 0,
  ]);
  expect(await bodyOf(unwilling.client.get('/api/profile/reminders'))).toEqual({ enabled: false });
}, 180_000);

test('the company’s mail about a request for an inspection lists the items', async () => {
  const email = uniqueEmail('company');
  await bodyOf(admin.patch('/api/settings', { email }));
  const { client, organizationId } = await addCustomer(admin);
  const { id } = await addItem(admin, organizationId, {
    name: '<b>Vinç</b>',
    serialNumber: '00417',
  });
  const { reference } = await bodyOf(client.post('/api/visit-requests', { equipmentIds: [id] }));
  const { text, html } = await product.mail.waitForMail(email, new RegExp(reference));
  expect(text).toContain('Kontrol edilecek ekipmanlar: <b>Vinç</b> · 00417');
  expect(html).not.toContain('<b>');
});
