import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { fromRoot } from '../../ops/support/root';
import { bodyOf, createClient, signIn } from '../harness/client';
import { readHoldings } from '../harness/holdings';
import { NO_FIRST_ADMIN, startProduct } from '../harness/product';
import { MIGRATIONS } from '../../cms/src/db/migrations';
import { mihenk, newPlace, variablesOf } from '../api/support/backups';
import { addReleased, codeOf } from '../api/support/people';

const FOLDER = fromRoot('tests/api/formats');
const formats = readdirSync(FOLDER).flatMap((name) => /^(\d+)\.tar$/.exec(name)?.[1] ?? []);

test('a backup in today’s format is kept: see "Stored formats" in docs/contributing.md', () => {
  expect(formats).toContain(String(MIGRATIONS.length));
});

test.each(formats)('a backup that was written in format %s opens whole', async (format) => {
  const { logins, base32, holdings } = JSON.parse(readFileSync(`${FOLDER}/${format}.json`, 'utf8'));
  const place = await newPlace();
  expect(await mihenk(place, ['restore', `${FOLDER}/${format}.tar`])).toMatchObject({ code: 0 });
  const env = { ...variablesOf(place), ...NO_FIRST_ADMIN };
  const { url, stop } = await startProduct({ dataDir: place.dataDir, env });
  onTestFinished(stop);

  expect(await readHoldings(await signIn(url, logins.admin))).toMatchObject(holdings);
  const service = holdings['/api/content/items'].find(({ titleEn }) => /^Welding/.test(titleEn));
  expect((await createClient(url).get('/en/services')).body).toContain(service.titleEn);

  const customer = await signIn(url, logins.customer);
  const [report] = (await bodyOf(customer.get('/api/documents'))).items;
  expect((await bodyOf(customer.get(`/api/verify/${report.verificationCode}`))).state).toBe(
    'valid',
  );

  const manager = await signIn(url, logins.manager);
  expect((await manager.get('/api/auth/me')).status).toBe(401);
  await bodyOf(manager.post('/api/auth/2fa/verify', { token: codeOf(base32, 1) }));
  const { id } = await addReleased(manager, report.organizationId);
  expect((await customer.get(`/api/documents/${id}/file`)).status).toBe(200);
});
