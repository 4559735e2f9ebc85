import { LANGUAGES } from '@mihenk/shared/language';
import { localizedPath } from '@mihenk/shared/urls';
import { unique } from '../harness/samples';
import { publishItem, siteIsLive } from '../harness/site';
import { expect, expectSound, test } from './support/site';

const TEXTS = {
  tr: { older: 'Daha eski', newer: 'Daha yeni', archive: 'Haber arşivi' },
  en: { older: 'Older', newer: 'Newer', archive: 'News archive' },
};

test('older articles are reached by year and page by page', async ({ page, admin }) => {
  const title = unique('En eski');
  await publishItem(admin, { type: 'news', title, titleEn: title, date: '1998-03-05' });
  for (let count = 0; count < 21; count += 1)
    await publishItem(admin, { type: 'news', date: '1999-03-05' });
  await siteIsLive(admin);

  for (const language of LANGUAGES) {
    const { older, newer, archive } = TEXTS[language];
    const pager = page.getByRole('navigation', { name: archive });
    const heading = page.getByRole('heading', { level: 1 });
    await page.goto(localizedPath('/news', language));
    await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(20);

    await pager.getByRole('link', { name: '1998' }).click();
    await expect(heading).toHaveText(`${archive} 1998`);
    await expect(pager.getByRole('link')).toHaveText([newer]);
    await pager.getByRole('link', { name: newer }).click();
    await expect(heading).toHaveText(`${archive} 1999`);
    await expectSound(page, language);

    await pager.getByRole('link', { name: older }).click();
    await page.getByRole('link', { name: title }).click();
    await expect(heading).toHaveText(title);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
  }
});
