import { minutesAgo, withDatabase } from '../../api/support/database';
import { addCustomer, addStaff, codeOf, enrol } from '../../api/support/people';
import { bodyOf } from '../../harness/client';
import { expectAccessible } from '../support/axe';
import { button, dialog, field, finishDialog, heading, openAs, submitSignIn } from '../support/spa';
import { expect, test } from '../support/test';

async function turnOn(page) {
  const secret = await field(page, 'Gizli anahtar').inputValue();
  const usedCode = codeOf(secret);
  await field(page, 'Doğrulama kodu').fill(usedCode);
  await button(page, 'Etkinleştir').click();
  await expect(dialog(page)).toHaveAccessibleName('Kurtarma Kodları');
  return {
    secret,
    usedCode,
    recoveryCodes: await dialog(page).getByRole('listitem').allInnerTexts(),
  };
}

async function answer(page, label, code) {
  await field(page, label).fill(code);
  await button(page, 'Doğrula').click();
}

test('a second factor is set up, asked for at sign-in, and turned off', async ({ page, admin }) => {
  const customer = await addCustomer(admin);
  await openAs(page, customer, '/profile');
  await button(page, '2FA’yı Kur').click();
  await expect(page.getByRole('img', { name: 'QR kodu' })).toBeVisible();
  await button(page, 'Etkinleştir').click();
  await expect(page.getByText('Lütfen 2FA kodunu girin')).toBeVisible();
  await expectAccessible(page);
  const { secret, usedCode, recoveryCodes } = await turnOn(page);
  await expectAccessible(page);
  await finishDialog(page, 'Kodları kaydettim');

  await button(page, 'Çıkış Yap').click();
  await submitSignIn(page, customer);
  await answer(page, 'Doğrulama kodu', usedCode);
  await expect(page.getByText('Kod yanlış veya daha önce kullanılmış')).toBeVisible();
  await expectAccessible(page);
  await answer(page, 'Doğrulama kodu', codeOf(secret, 1).replace(/^.../, '$& '));
  await expect(page).toHaveURL('/portal');

  await button(page, 'Çıkış Yap').click();
  await submitSignIn(page, customer);
  await button(page, 'Kurtarma kodu kullan').click();
  await answer(page, 'Kurtarma kodu', recoveryCodes[0]);
  await page.getByRole('link', { name: 'Profil' }).click();
  await expect(
    page.getByText(`Kullanılmamış ${recoveryCodes.length - 1} kurtarma kodunuz var.`),
  ).toBeVisible();

  await button(page, 'Devre Dışı Bırak').click();
  await expect(dialog(page)).toContainText(
    "2FA'yı devre dışı bırakmak istediğinizden emin misiniz?",
  );
  await finishDialog(page, 'Devre Dışı Bırak');
  await expect(button(page, '2FA’yı Kur')).toBeVisible();
});

test('long after sign-in, changing the second factor asks for the password', async ({
  page,
  admin,
  product,
}) => {
  const editor = await addStaff(admin, 'editor');
  await openAs(page, editor, '/profile');
  await withDatabase(product, (db) =>
    db('sessions')
      .where({ account_id: editor.id })
      .update({ created_at: minutesAgo(11) }),
  );

  await button(page, '2FA’yı Kur').click();
  await field(dialog(page), 'Şifre').fill('not-the-password');
  await button(dialog(page), 'Devam Et').click();
  await expect(dialog(page)).toContainText('Mevcut şifre yanlış');
  await field(dialog(page), 'Şifre').fill(editor.password);
  await finishDialog(page, 'Devam Et');
  const { recoveryCodes } = await turnOn(page);
  await finishDialog(page, 'Kodları kaydettim');

  await button(page, 'Kurtarma kodlarını yenile').click();
  await button(dialog(page), 'Yenile').click();
  await field(dialog(page), 'Şifre').fill(editor.password);
  await page.keyboard.press('Enter');
  await expect(dialog(page).getByRole('listitem')).toHaveCount(recoveryCodes.length);
  await expect(dialog(page)).not.toContainText(recoveryCodes[0]);
});

test('where a second factor is compulsory, staff reach nothing else until they have one', async ({
  page,
  admin,
}) => {
  const owner = await addStaff(admin, 'admin');
  const manager = await addStaff(admin, 'manager');
  await enrol(owner.client);
  const demand = (twoFactorAuth) =>
    bodyOf(owner.client.patch('/api/settings', { features: { twoFactorAuth } }));

  await demand(true);
  try {
    await page.goto('/admin/customers');
    await submitSignIn(page, manager);
    await expect(page.getByText('iki faktörlü doğrulamayı etkinleştirmelisiniz')).toBeVisible();
    await page.goto('/admin/documents');
    await expect(page).toHaveURL('/profile');

    await button(page, '2FA’yı Kur').click();
    await turnOn(page);
    await finishDialog(page, 'Kodları kaydettim');
    await expect(page.getByText('personel için zorunludur')).toBeVisible();
    await expect(button(page, 'Devre Dışı Bırak')).toHaveCount(0);
    await page.getByRole('link', { name: 'Müşteriler' }).click();
    await expect(heading(page, 'Müşteriler')).toBeVisible();
  } finally {
    await demand(false);
  }
});
