import { readFile } from 'node:fs/promises';
import { LANGUAGES } from '@mihenk/shared/language';
import { localizedPath } from '@mihenk/shared/urls';
import { expect, expectSound, holdScripts, test } from './support/site';

test('search and category narrow the library, also when set before React has come', async ({
  page,
}) => {
  const release = await holdScripts(page);
  await page.goto('/documents');
  const documents = page.getByRole('main').getByRole('listitem').filter({ hasText: 'Önizle' });
  const search = page.getByRole('searchbox');
  await expect(documents).toHaveCount(8);
  await search.fill('GIZLILIK');
  await page.getByLabel('Kategori').selectOption('Yasal Dökümanlar');
  release();
  await expect(documents).toHaveText([/Gizlilik/]);

  await page.getByLabel('Kategori').selectOption('Sertifikalar');
  await expect(page.getByText('Döküman bulunamadı.')).toBeVisible();
  await search.clear();
  await expect(documents.first()).toContainText('Sertifikalar');
  await page.getByLabel('Kategori').selectOption('Tüm Kategoriler');
  await expect(documents).toHaveCount(8);
});

for (const language of LANGUAGES) {
  test(`a document is previewed and downloaded (${language})`, async ({
    pageWithPdfViewer: page,
  }) => {
    const [preview, download, close] =
      language === 'tr' ? [/^Önizle/, /^İndir/, 'Kapat'] : [/^Preview/, /^Download/, 'Close'];
    await page.goto(localizedPath('/documents', language));
    const open = page.getByRole('button', { name: preview }).first();
    await open.click();
    const dialog = page.getByRole('dialog');
    await expect(dialog.locator('iframe')).toHaveAttribute('src', /^\/uploads\/.+\.pdf#/);
    await expectSound(page, language);

    const [file] = await Promise.all([
      page.waitForEvent('download'),
      dialog.getByRole('link', { name: download }).click(),
    ]);
    expect((await readFile(await file.path(), 'latin1')).slice(0, 5)).toBe('%PDF-');
    await dialog.getByRole('button', { name: close }).click();
    await expect(open).toBeFocused();
  });
}

test('an image is previewed in a modern format', async ({ page }) => {
  await page.goto('/documents');
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Görseller' })
    .getByRole('button')
    .first()
    .click();
  const image = page.getByRole('dialog').getByRole('img');
  await expect(image).toHaveAttribute('srcset', /\.webp 320w/);
  await expect(image).not.toHaveJSProperty('naturalWidth', 0);
});
