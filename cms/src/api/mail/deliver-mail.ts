import { isPostgres, table, transaction } from '../../db/database';
import { fromNow, HOUR, now, SECOND } from '../../db/time';
import { config } from '../../runtime/current-config';
import { log, reasonOf } from '../../runtime/log';
import { decrypt } from '../../runtime/secret';
import { Worker } from '../../runtime/worker';
import { EXPIRED, type OutboxRow, type StoredBody } from './outbox-row';
import { CONNECTIONS } from './smtp-address';

/** With waits that double from 5 seconds up to an hour, these last about a day. */
const MAX_ATTEMPTS = 34;
const CLAIM_MS = 30 * SECOND;
const RENEWAL_MS = 5 * SECOND;

export function isMailConfigured(): boolean {
  return config().smtpUrl !== undefined;
}

/** The claim runs out unless it is renewed, which brings back a mail whose sender was killed. */
function claimNext(): Promise<OutboxRow | undefined> {
  return transaction(async () => {
    const due = table('outbox_mails')
      .where('next_attempt_at', '<=', now())
      // Someone is waiting for a mail with a link, so it goes ahead of a pile of notices.
      .orderByRaw('expires_at is null, next_attempt_at');
    const mail = await (isPostgres() ? due.forUpdate().skipLocked() : due).first();
    if (!mail) return undefined;
    const claim = {
      state: 'sending',
      attempts: mail.attempts + 1,
      next_attempt_at: fromNow(CLAIM_MS),
    } as const;
    await table('outbox_mails').where({ id: mail.id }).update(claim);
    return { ...mail, ...claim };
  });
}

/** Changes nothing if the claim ran out and another sender has taken the mail since. */
async function changeClaimed(
  { id, attempts }: OutboxRow,
  changes: Partial<OutboxRow>,
): Promise<void> {
  await table('outbox_mails').where({ id, attempts, state: 'sending' }).update(changes);
}

/** A refused password is also a 5xx, but says nothing about this mail. */
function isFinalRefusal(error: unknown): boolean {
  const { code, responseCode = 0 } = error as { code?: string; responseCode?: number };
  return responseCode >= 500 && (code === 'EENVELOPE' || code === 'EMESSAGE');
}

async function attempt(mail: OutboxRow): Promise<Partial<OutboxRow>> {
  if (mail.encrypted_body === null || (mail.expires_at !== null && mail.expires_at < now())) {
    return { state: 'failed', reason: EXPIRED, encrypted_body: null, next_attempt_at: null };
  }
  try {
    const { isPersonal, ...body } = JSON.parse(decrypt('mail', mail.encrypted_body)) as StoredBody;
    await strapi
      .plugin('email')
      .service('email')
      .send({
        ...body,
        to: mail.recipient,
        subject: mail.subject,
        // The same on every attempt, so that an inbox can drop a copy sent twice around a crash.
        messageId: `<${mail.id}@${new URL(config().publicUrl).hostname}>`,
        headers: isPersonal ? {} : { 'Auto-Submitted': 'auto-generated' },
      });
    return {
      state: 'sent',
      sent_at: now(),
      reason: null,
      encrypted_body: null,
      next_attempt_at: null,
    };
  } catch (error) {
    const reason = reasonOf(error).replaceAll('\0', '').slice(0, 500);
    log('warn', 'mail not sent', { mailId: mail.id, attempts: mail.attempts });
    if (isFinalRefusal(error) || mail.attempts >= MAX_ATTEMPTS)
      return { state: 'failed', reason, next_attempt_at: null };
    return {
      state: 'waiting',
      reason,
      next_attempt_at: fromNow(Math.min(5 * SECOND * 2 ** (mail.attempts - 1), HOUR)),
    };
  }
}

async function sendWhileDue(): Promise<void> {
  while (isMailConfigured() && !mailDelivery.isStopped) {
    const mail = await claimNext();
    if (!mail) return;
    const renewal = setInterval(() => {
      // If the database is away, storing the outcome will say so.
      changeClaimed(mail, { next_attempt_at: fromNow(CLAIM_MS) }).catch(() => {});
    }, RENEWAL_MS);
    const outcome = await attempt(mail).finally(() => clearInterval(renewal));
    await changeClaimed(mail, outcome);
  }
}

export const mailDelivery: Worker = new Worker('mail delivery', 5 * SECOND, async () => {
  await Promise.all(Array.from({ length: CONNECTIONS }, sendWhileDue));
});

export async function stopMailDelivery(): Promise<void> {
  await mailDelivery.stop();
  const { provider } = strapi.plugin('email') as unknown as { provider: { close(): void } };
  provider.close();
}

/** A restart is how a wrong `SMTP_URL` gets mended, so waiting mail need not sit out its pause. */
export async function startMailDelivery(): Promise<void> {
  await table('outbox_mails').where({ state: 'waiting' }).update({ next_attempt_at: now() });
  void mailDelivery.start();
}
