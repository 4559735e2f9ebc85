import { groupedCode } from '@mihenk/shared/verification-code';
import { addCorrection, addDraft, addOrganization, addReleased } from '../api/support/people';
import { bodyOf } from '../harness/client';
import { samplePdf, unique } from '../harness/samples';
import { expect, expectSound, test } from './support/site';

const asFile = (buffer: Buffer): { name: string; mimeType: string; buffer: Buffer } => ({
  name: 'rapor.pdf',
  mimeType: 'application/pdf',
  buffer,
});

test('a report is followed from valid to superseded to withdrawn, and its file is compared', async ({
  page,
  admin,
}) => {
  const company = await addOrganization(admin);
  const bytes = samplePdf();
  const report = await addReleased(admin, company.id, {
    reportNumber: unique('R'),
    file: { name: 'a.pdf', bytes },
  });
  const main = page.getByRole('main');
  const verdict = main.getByRole('status').getByRole('heading');
  const verify = async (code: string): Promise<void> => {
    await page.getByLabel('Doğrulama kodu').fill(code);
    await page.getByRole('button', { name: 'Doğrula', exact: true }).click();
  };

  await page.goto('/verify');
  await verify((await addDraft(admin, company.id)).verificationCode);
  await expect(verdict).toHaveText('Kod bulunamadı');
  await verify(` ${groupedCode(report.verificationCode).toLowerCase()} `);
  await expect(verdict).toHaveText('Geçerli');
  await expect(main.getByRole('definition')).toHaveText([
    report.reportNumber,
    '1',
    /^\d+ \S+ 20\d\d$/,
    report.sha256,
  ]);
  await expect(main).not.toContainText(company.name);
  await expect(main).toContainText(
    'elektronik imzayı denetlemez ve akreditasyon kurumu adına beyanda bulunmaz',
  );

  const sent: string[] = [];
  page.on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
  const chooser = page.getByLabel('Elinizdeki dosyayı karşılaştırın');
  await chooser.setInputFiles(asFile(bytes));
  await expect(main.getByText('Dosya eşleşiyor')).toBeVisible();
  await chooser.setInputFiles(asFile(Buffer.concat([bytes, Buffer.from('\n')])));
  await expect(main.getByText('Dosya eşleşmiyor')).toBeVisible();
  expect(sent).toEqual([]);
  await expectSound(page, 'tr');

  await addCorrection(admin, report.id);
  await bodyOf(admin.post(`/api/documents/${report.id}/release`));
  await page.locator('[data-language="en"]').first().click();
  await expect(verdict).toHaveText('Superseded');
  await bodyOf(admin.post(`/api/documents/${report.id}/suspend`));
  await page.reload();
  await expect(verdict).toHaveText('Withdrawn');
  await expectSound(page, 'en');
});

test('on a phone and without TLS, the answer moves nothing, and a dropped file is compared', async ({
  page,
  admin,
}) => {
  const bytes = Buffer.concat([samplePdf(), Buffer.alloc(5_000_000, 'a')]);
  const { id } = await addOrganization(admin);
  const report = await addReleased(admin, id, {
    reportNumber: unique('R'),
    file: { name: 'a.pdf', bytes },
  });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.addInitScript(() => Object.defineProperty(crypto, 'subtle', { value: undefined }));
  const scripts: string[] = [];
  page.on(
    'request',
    (request) => request.resourceType() === 'script' && scripts.push(request.url()),
  );
  const height = (): Promise<number> =>
    page.evaluate(() => document.fonts.ready.then(() => document.body.scrollHeight));

  await page.goto('/verify');
  const before = await height();
  await page.goto(`/verify?code=${report.verificationCode}`);
  await expect(page.getByRole('heading', { name: 'Geçerli' })).toBeInViewport();
  expect([await height(), scripts]).toEqual([before, []]);

  const dataTransfer = await page.evaluateHandle(
    (head) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(head), 'a'.repeat(5_000_000)], 'rapor.pdf'));
      return transfer;
    },
    [...bytes.subarray(0, -5_000_000)],
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByText('Dosya eşleşiyor')).toBeVisible();

  await page.route('**/api/verify/*', (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Kod kontrol edilemedi' })).toBeVisible();
});
