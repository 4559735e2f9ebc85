import { addChat, mailedAbout, passMinutes, reply } from '../api/support/chats';
import { addStaff } from '../api/support/people';
import { bodyOf } from '../harness/client';
import { unique, uniqueEmail } from '../harness/samples';
import { expectAccessible } from './support/axe';
import { expect, expectSound, test } from './support/site';
import { button, dialog, field, fill, openAs } from './support/spa';

const OFFLINE = 'Şu anda çevrimdışıyız. Mesajınızı bırakın, en kısa sürede size dönüş yapalım.';

const launcher = (page) => page.getByRole('button', { name: 'Canlı Destek' });
const texts = (page) => page.getByRole('log').locator('[dir]');

async function write(page, label, text) {
  await field(page, label).fill(text);
  await field(page, label).press('Enter');
}

test('a visitor and a staff member talk, through a crash of the server and of its mail', async ({
  page,
  newPage,
  product,
  admin,
}) => {
  const name = `${unique('Ayşe')} <img src=x onerror=alert(1)>`;
  const email = uniqueEmail('visitor');
  const said = ['<b>Merhaba</b>\nKazan muayenesi yapıyor musunuz?'];
  const staff = await newPage();

  await test.step('the widget costs nothing until it is opened, and presence is true', async () => {
    const loaded = [];
    page.on('request', (request) => loaded.push(request.url()));
    await page.goto('/about');
    expect(loaded.filter((url) => /\/api\/|\.js$/.test(url))).toEqual([]);
    await launcher(page).click();
    await expect(dialog(page)).toContainText(OFFLINE);
    await expect(dialog(page)).toContainText('08:00');
    await expectSound(page, 'tr');

    await openAs(staff, await addStaff(admin, 'manager'), '/admin/organizations');
    await staff.getByRole('switch', { name: 'Sohbet için müsaitim' }).check();
    await expect(page.getByText('Çevrimiçi', { exact: true })).toBeVisible();
  });

  await test.step('a notice on another screen leads to the chat, which is then read', async () => {
    await fill(page, { 'Ad Soyad': name, 'E-posta': email, Telefon: '0532 123 45 67' });
    await field(page, 'Mesaj').fill(said[0]);
    await button(page, 'Sohbeti Başlat').click();
    await expect(staff.getByText(`Yeni mesaj: ${name}`)).toBeVisible();
    await button(staff, 'Sohbeti aç').click();
    await expect(texts(staff)).toHaveText(said);
    await expect(staff.getByRole('link', { name: 'Telefonla ara' })).toHaveAttribute(
      'href',
      'tel:+905321234567',
    );
    await expect(page.getByText('Okundu')).toBeVisible();
    await field(page, 'Mesajınız').fill('Yarım kalan');
    await expect(staff.getByRole('region', { name }).getByText(`${name} yazıyor…`)).toBeVisible();
    await expectAccessible(staff);
  });

  await test.step('a saved reply waits behind a badge on the next page', async () => {
    const title = unique('Selamlama');
    await button(page, 'Küçült').click();
    await field(staff, 'Yanıtınız').press('/');
    await button(staff, 'Yeni hazır yanıt').click();
    await fill(dialog(staff), { Başlık: title, Metin: 'Evet, yapıyoruz.' });
    await button(staff, 'Kaydet').click();
    await expect(staff.getByRole('dialog')).toHaveCount(1);
    await expectAccessible(staff);
    await write(dialog(staff), 'Ara', title);
    await expect(field(staff, 'Yanıtınız')).toHaveValue('Evet, yapıyoruz.');
    await field(staff, 'Yanıtınız').press('Enter');
    said.push('Evet, yapıyoruz.');

    await page.goto('/services');
    await button(page, 'Canlı Destek 1').click();
    await expect(texts(page)).toHaveText(said);
    await expect(field(page, 'Mesajınız')).toHaveValue('Yarım kalan');
    await expect(staff.getByText('Okundu', { exact: true })).toBeVisible();
  });

  const away = await addChat(product.url, { initialMessage: '' });
  await test.step('after a crash every message is there once, and in order', async () => {
    await reply(admin, away, 'Çökmeden önce yazıldı');
    await product.mail.pause();
    await product.kill();
    await passMinutes(product, 2, away);
    await write(page, 'Mesajınız', 'Ne zaman gelebilirsiniz?');
    await expect(dialog(page).getByRole('alert')).toContainText('gönderilemedi');
    await expect(field(page, 'Mesajınız')).toHaveValue('Ne zaman gelebilirsiniz?');

    await product.restart();
    await field(page, 'Mesajınız').press('Enter');
    await write(page, 'Mesajınız', 'Acelemiz var.');
    said.push('Ne zaman gelebilirsiniz?', 'Acelemiz var.');
    await expect(texts(staff)).toHaveText(said);
    await write(staff, 'Yanıtınız', 'Yarın.');
    said.push('Yarın.');
    await expect(texts(page)).toHaveText(said);
    await expect(page.getByText('Çevrimiçi', { exact: true })).toBeVisible();
    await expectSound(page, 'tr');
  });

  await test.step('the reply that fell due meanwhile arrives once the mail server is back', async () => {
    const waiting = async () => (await bodyOf(admin.get(`/api/outbox?q=${away.email}`))).items;
    await expect.poll(waiting).toMatchObject([{ reason: expect.stringContaining('ECONNREFUSED') }]);
    await product.mail.restart();
  });

  await test.step('closing shows on both sides, and signing out takes the site offline', async () => {
    await button(staff, 'Sohbeti kapat').click();
    await expect(dialog(page)).toContainText('Bu sohbet kapatıldı');
    await button(staff, 'Yeniden aç').click();
    await expect(dialog(page)).not.toContainText('Bu sohbet kapatıldı');
    await expect(await staff.request.post('/api/auth/logout')).toBeOK();
    await expect(dialog(page)).toContainText(OFFLINE);
  });

  await test.step('its link resumes the chat on another device, which can leave it', async () => {
    const { links, text } = await product.mail.waitForMail(away.email);
    expect(text).toContain('Çökmeden önce yazıldı');
    const phone = await newPage({ locale: 'en-GB', viewport: { width: 390, height: 800 } });
    await phone.goto(links[0]);
    await expect(texts(phone)).toHaveText(['Çökmeden önce yazıldı']);
    await expect(phone).toHaveURL('/en');
    await button(phone, 'Leave the chat').click();
    await button(phone, 'Leave').click();
    await expect(button(phone, 'Start the chat')).toBeVisible();
    await expectSound(phone, 'en');
    expect(await product.mail.mailsTo(away.email)).toHaveLength(1);
  });
});

test('the next message rewrites the notice in place, and gives it its full time again', async ({
  page,
  product,
}) => {
  const notice = page.getByRole('status').filter({ hasText: 'Sohbeti aç' });
  const [first, second] = [await addChat(product.url), await addChat(product.url)];
  await page.clock.install();
  const listening = page.waitForResponse('**/api/chats/events');
  await openAs(page, product.admin, '/admin/organizations');
  await listening;
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);

  await first.say('Bir');
  await expect(notice).toContainText('Bir');
  await page.clock.runFor(10_000);
  await expect.poll(() => page.clock.runFor(10).then(() => notice.count())).toBe(0);

  await first.say('İki');
  await button(notice, 'Sohbeti aç').focus();
  await page.clock.runFor(6000);
  await second.say('Üç');
  await expect(notice).toContainText([second.name]);
  await page.clock.runFor(6000);
  await expect(button(notice, 'Sohbeti aç')).toBeFocused();
  await page.clock.resume();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/admin/chat?chat=${second.id}`);
});

for (const hasLocks of [true, false]) {
  test(`seven tabs share one stream ${hasLocks ? 'by a lock' : 'over plain http'}`, async ({
    context,
    admin,
  }) => {
    if (!hasLocks) await context.addInitScript(() => delete Navigator.prototype.locks);
    const data = { name: 'Örnek Ziyaretçi', email: uniqueEmail(), initialMessage: 'Merhaba' };
    const chat = await (await context.request.post('/api/chat', { data })).json();
    await context.addInitScript(() => {
      const sources = (window.sources = []);
      window.EventSource = class extends EventSource {
        constructor(url) {
          super(url);
          sources.push(this);
        }
      };
    });
    const tabs = [];
    const openStreams = async () => {
      const count = () => window.sources.filter(({ readyState }) => readyState < 2).length;
      return (await Promise.all(tabs.map((tab) => tab.evaluate(count)))).join('');
    };

    for (let count = 0; count < 7; count += 1) {
      const tab = await context.newPage();
      tabs.push(tab);
      await tab.goto('/references');
      if (count === 0) await launcher(tab).click();
      await expect.poll(openStreams).toBe(`${'0'.repeat(count)}1`);
      await expect(texts(tabs[0])).toHaveText(['Merhaba']);
    }
    await button(tabs[0], 'Kapat').click();
    await tabs.pop().close();
    await reply(admin, chat, 'Buyurun');
    for (const tab of tabs) await expect(button(tab, 'Canlı Destek 1')).toBeVisible();
    await expect.poll(openStreams).toMatch(/^0*10*$/);
  });
}

test('with no stream the chat still works, and a message outlives its page', async ({
  page,
  admin,
}) => {
  const data = { name: 'Örnek Ziyaretçi', email: uniqueEmail(), initialMessage: 'Merhaba' };
  const chat = await (await page.request.post('/api/chat', { data })).json();
  await reply(admin, chat, 'Bakın: https://example.com/fiyat.');
  await page.route('**/api/chat/events*', (route) => route.fulfill({ status: 429 }));
  await page.goto('/references');
  await launcher(page).click();
  await expect(page.getByRole('log').getByRole('link')).toHaveText('https://example.com/fiyat');

  // The server stores the first message, but its answer never comes.
  await page.route('**/api/chat/messages', (route) => route.fetch(), { times: 1 });
  await write(page, 'Mesajınız', 'bir');
  await write(page, 'Mesajınız', 'iki');
  await expect(dialog(page)).toContainText('Gönderiliyor… iki');
  await page.goto('/about');
  await expect(texts(page)).toHaveText(['Merhaba', /Bakın/, 'bir', 'iki']);
});

test('a long chat follows its newest line, but leaves a reader who has scrolled back', async ({
  page,
  newPage,
  product,
  admin,
}) => {
  const initialMessage = 'satır\n'.repeat(60);
  const data = { name: 'Örnek Ziyaretçi', email: uniqueEmail(), initialMessage };
  const chat = await (await page.request.post('/api/chat', { data })).json();
  await page.goto('/references');
  await launcher(page).click();
  const staff = await newPage();
  await openAs(staff, product.admin, `/admin/chat?chat=${chat.id}`);
  const sides = [
    [page, 'Mesajınız', (text) => reply(admin, chat, text)],
    [staff, 'Yanıtınız', (text) => page.request.post('/api/chat/messages', { data: { text } })],
  ];

  for (const [side, label, hear] of sides) {
    const line = (text) => texts(side).filter({ hasText: `${label} ${text}` });
    await hear(`${label} bir`);
    await expect(line('bir')).toBeInViewport();
    await side.getByRole('log').evaluate(async ({ parentElement: box }) => {
      // A scroll is announced with the next frame, and a render before that undoes it.
      while (box.scrollTop > 0) {
        box.scrollTop = 0;
        await new Promise(requestAnimationFrame);
      }
    });
    await hear(`${label} iki`);
    await expect(line('iki')).toBeAttached();
    await expect(line('iki')).not.toBeInViewport();
    await write(side, label, `${label} üç`);
    await expect(line('üç')).toBeInViewport();
  }
});

test('the notifications toggle silences the notice to staff, but not a reply', async ({
  product,
  admin,
}) => {
  const toggle = (emailNotifications) =>
    bodyOf(admin.patch('/api/settings', { features: { emailNotifications } }));
  const chat = await addChat(product.url);
  await reply(admin, chat, 'Buyurun');
  await chat.say('Bir sorum daha var');
  await toggle(false);
  try {
    await passMinutes(product, 2, chat);
    expect(await mailedAbout(product, chat)).toEqual([chat.email]);
  } finally {
    await toggle(true);
  }
});
