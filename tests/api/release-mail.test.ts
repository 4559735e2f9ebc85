import { afterAll, expect, test } from 'vitest';
import { bodyOf, signIn } from '../harness/client';
import { startProductWithMail } from '../harness/product-with-mail';
import { addDraftOn, addItem } from './support/equipment';
import { addFinding } from './support/findings';
import {
  addCorrection,
  addCustomer,
  addDraft,
  addOrganization,
  addReleased,
} from './support/people';

// It changes the settings, and so has a product of its own.
const product = await startProductWithMail();
afterAll(() => product.stop());
const admin = await signIn(product.url, product.admin);

const take = (step, { id }) => bodyOf(admin.post(`/api/documents/${id}/${step}`));
const releaseAll = (documents) =>
  bodyOf(admin.post('/api/documents/release', { ids: documents.map(({ id }) => id) }));
const readersOf = (documents, step = 'release') =>
  bodyOf(admin.get(`/api/documents/readers?step=${step}&ids=${documents.map(({ id }) => id)}`));

test('an unfit item and a critical finding come first, by name, for those who may read of them', async () => {
  const reader = await addCustomer(admin);
  const { organizationId } = reader;
  const colleague = await addCustomer(admin, { organizationId });
  const crane = await addItem(admin, organizationId, {
    name: 'Köprü vinç {count}',
    serialNumber: 'KV-1',
  });
  const tank = await addItem(admin, organizationId, { name: 'Hava tankı' });
  const results = [{ equipmentId: crane.id, result: 'unfit' }, { equipmentId: tank.id }];
  const personal = await addDraftOn(admin, organizationId, results, { customerId: reader.id });
  await addFinding(admin, personal.id, {
    equipmentId: crane.id,
    severity: 'critical',
    text: 'Halat kopuk',
  });
  await addFinding(admin, personal.id, { severity: 'minor', text: 'Etiket silik' });
  await releaseAll([personal, await addDraft(admin, organizationId)]);

  const { subject, text, html } = await product.mail.waitForMail(reader.email, /dökümanınız/);
  expect(subject).toBe(
    'Kullanıma uygun değil: Köprü vinç {count} (KV-1) (+1) · 2 yeni dökümanınız hazır',
  );
  expect(text.split('\n').slice(0, 3)).toEqual([
    'Kullanıma uygun değil: Köprü vinç {count} (KV-1)',
    'Kritik bulgu: Köprü vinç {count} (KV-1): Halat kopuk',
    '',
  ]);
  expect(html).toContain('Halat kopuk');
  expect(text).not.toMatch(/Hava tankı|Etiket/);
  const other = await product.mail.waitForMail(colleague.email, /dökümanınız/);
  expect([other.subject, other.text.includes('vinç')]).toEqual(['Yeni dökümanınız hazır', false]);
});

test('a batch calls a correction and a reinstatement what they are', async () => {
  const { organizationId, email } = await addCustomer(admin);
  const [corrected, other, reinstated] = [
    await addReleased(admin, organizationId, { name: 'A' }),
    await addReleased(admin, organizationId, { name: 'B' }),
    await addReleased(admin, organizationId, { name: 'C' }),
  ];
  for (const { id } of [corrected, other]) await addCorrection(admin, id);
  await releaseAll([corrected, other]);
  await product.mail.waitForMail(email, /^Revize edilen 2 dökümanınız hazır$/);

  await addCorrection(admin, corrected.id);
  for (const step of ['suspend', 'unsuspend']) await take(step, reinstated);
  await releaseAll([await addDraft(admin, organizationId, { name: 'D' }), corrected, reinstated]);
  const { text } = await product.mail.waitForMail(email, /^3 dökümanınız yayımlandı$/);
  expect(text).toContain('Yeni döküman: D\nRevizyon 3, öncekinin yerine: A\nYeniden geçerli: C');
});

test('staff are told who will hear of a step, and a withdrawal is mailed with notifications off', async () => {
  const reader = await addCustomer(admin);
  const empty = await addOrganization(admin);
  const [read, unread] = [
    await addDraft(admin, reader.organizationId),
    await addDraft(admin, empty.id),
  ];
  expect(await readersOf([read, unread])).toEqual({
    mail: 'sent',
    readers: [
      { id: reader.id, fullName: reader.fullName, organizationName: reader.organizationName },
    ],
    unread: [{ id: unread.id, name: unread.name, organizationName: empty.name }],
  });

  await bodyOf(admin.patch('/api/settings', { features: { emailNotifications: false } }));
  expect((await readersOf([read])).mail).toBe('notifications_off');
  expect((await readersOf([read], 'withdraw')).mail).toBe('sent');
  for (const step of ['release', 'suspend']) await take(step, read);
  await product.mail.waitForMail(reader.email, /geri çekildi/);
  expect((await bodyOf(admin.get(`/api/outbox?q=${reader.email} dokuman`))).total).toBe(1);

  await product.restart({ SMTP_URL: undefined });
  expect((await readersOf([read], 'withdraw')).mail).toBe('no_mail_server');
});
