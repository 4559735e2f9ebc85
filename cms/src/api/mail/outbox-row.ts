import type { OutboxMail } from '@mihenk/shared/contracts/outbox';

/** Stands in the `reason` column for a mail whose link ran out before it could be sent. */
export const EXPIRED = 'expired';

/** What `encrypted_body` holds. */
export interface StoredBody {
  text: string;
  html: string;
  replyTo?: string;
  isPersonal?: boolean;
}

export interface OutboxRow {
  id: string;
  recipient: string;
  about_id: string | null;
  subject: string;
  /** Erased once the mail is sent or its link has run out. */
  encrypted_body: string | null;
  state: OutboxMail['state'];
  attempts: number;
  reason: string | null;
  search_text: string;
  /** While it is being sent: when to take the sender for dead and try again. */
  next_attempt_at: string | null;
  expires_at: string | null;
  sent_at: string | null;
  created_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    outbox_mails: OutboxRow;
  }
}
