import { once } from 'node:events';
import { createRequire } from 'node:module';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../runtime/config';
import { smtpAddress } from './smtp-address';

const { init } = createRequire(import.meta.url)('@strapi/provider-email-nodemailer');

/** Sends with the options that `smtpUrl` gets, but to a server of the test's that offers no TLS. */
async function passwordsSentInClear(smtpUrl) {
  const passwords = [];
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ password }, _, done) => done(null, { user: passwords.push(password) }),
    onData: (stream, _, done) => stream.resume().on('end', done),
  });
  const listening = server.listen(0, '127.0.0.1');
  await once(listening, 'listening');
  const url = new URL(smtpAddress(smtpUrl));
  url.host = `127.0.0.1:${listening.address().port}`;
  const provider = init({ url: url.href }, { defaultFrom: 'info@example.com' });
  onTestFinished(() => (provider.close(), server.close()));
  const outcome = await provider.send({ to: 'a@example.com', subject: 'x', text: 'x' }).then(
    () => 'sent',
    ({ code }) => code,
  );
  return [outcome, passwords];
}

test.each([
  ['smtp://user:secret@mail.example.com:587', ['ETLS', []]],
  ['smtp://user:secret@localhost', ['sent', ['secret']]],
  ['smtp://user:secret@mail.example.com?requireTLS=false', ['sent', ['secret']]],
])('%s on a server without STARTTLS', async (smtpUrl, expected) => {
  expect(await passwordsSentInClear(smtpUrl)).toEqual(expected);
});

test.each([
  [{ SMTP_URL: 'smtps://info%40example.com:x@mail.example.com' }, 'info@example.com'],
  [{ SMTP_URL: 'smtps://apikey:x@mail.example.com' }, 'no-reply@www.example.com'],
  [
    { SMTP_URL: 'smtps://a%40example.com:x@mail.example.com', MAIL_FROM: 'b@example.com' },
    'b@example.com',
  ],
])('the sender for %j is %s', (env, sender) => {
  expect(readConfig({ PUBLIC_URL: 'https://www.example.com', ...env }, '/').mailFrom).toBe(sender);
});
