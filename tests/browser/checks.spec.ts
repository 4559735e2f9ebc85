import { findViolations } from './support/axe';
import { heading } from './support/spa';
import { expect, test } from './support/test';

// Every other test passes when these checks find nothing, so here they must find something.

test('the accessibility check finds faults that appear later, and those in a frame', async ({
  page,
}) => {
  const brokenRules = async () => (await findViolations(page)).map((text) => text.split(':')[0]);
  await page.goto('/login');
  await expect(heading(page, 'Giriş Yap')).toBeVisible();
  expect(await brokenRules()).toEqual([]);

  await heading(page, 'Giriş Yap').evaluate((title) => (title.style.color = '#eee'));
  expect(await brokenRules()).toEqual(['color-contrast']);

  await page.evaluate(() => {
    const frame = Object.assign(document.createElement('iframe'), { title: 'Sample' });
    document.body.append(frame);
    frame.contentDocument.body.innerHTML = '<input>';
  });
  expect(await brokenRules()).toEqual(['color-contrast', 'label']);
});

test('a policy violation, a page error and a third-party request are noticed', async ({
  page,
  problems,
}) => {
  await page.goto('/login');
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { textContent: '1' }));
    reportError(new Error('Sample'));
  });
  await page.route('http://elsewhere.invalid/', (route) => route.abort());
  await expect(page.goto('http://elsewhere.invalid/')).rejects.toThrow('ERR_FAILED');
  expect(problems.splice(0).sort()).toEqual([
    expect.stringMatching(/^Page error/),
    expect.stringMatching(/^Policy violation/),
    'Third-party request: http://elsewhere.invalid/',
  ]);
});
