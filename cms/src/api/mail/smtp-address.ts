const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Kept open between mails. Office 365 allows no more than three. */
export const CONNECTIONS = 3;

/** Nodemailer's own would let a silent server hold up the outbox for minutes. */
const TIMEOUTS = { connectionTimeout: '15000', greetingTimeout: '15000', socketTimeout: '30000' };

/** `SMTP_URL` with our defaults for the Nodemailer options that its query does not set. */
export function smtpAddress(smtpUrl: string): string {
  const url = new URL(smtpUrl);
  const defaults: Record<string, string> = {
    ...TIMEOUTS,
    pool: 'true',
    maxConnections: String(CONNECTIONS),
    maxRequeues: '1',
  };
  if (LOOPBACK.test(url.hostname)) {
    // A relay on this machine usually has a self-signed certificate, and nobody is in between.
    defaults['tls.rejectUnauthorized'] = 'false';
  } else {
    // Otherwise the password and every sign-in link go in clear if STARTTLS is not offered.
    defaults.requireTLS = 'true';
  }
  for (const [name, value] of Object.entries(defaults)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, value);
  }
  return url.href;
}
