import { RESUME_MARK } from '@mihenk/shared/chat';
import { Refusal } from '@mihenk/shared/errors';
import { localizedPath, PAGES } from '@mihenk/shared/urls';
import type { Context } from 'koa';
import { table } from '../../db/database';
import { DAY, fromNow, now } from '../../db/time';
import { clearCookie, readCookie, writeCookie } from '../../http/cookies';
import { config } from '../../runtime/current-config';
import { hashToken, randomToken } from '../../runtime/secret';
import type { ChatRow } from './chat-rows';
import { getChatRow } from './chats';
import { publish } from './hub';

// Each browser and each mailed link has a secret of its own. Nothing else opens a chat.

type Kind = 'browser' | 'link';

declare module 'knex/types/tables' {
  interface Tables {
    chat_secrets: { secret_hash: string; chat_id: string; kind: Kind; expires_at: string };
  }
}

export interface Visitor {
  chatId: string;
  secretHash: string;
}

const COOKIE = 'chat';
export const LINK_DAYS = 30;
const LIFE: Record<Kind, number> = { browser: 90 * DAY, link: LINK_DAYS * DAY };

async function issueSecret(chatId: string, kind: Kind): Promise<string> {
  const secret = randomToken();
  await table('chat_secrets').insert({
    secret_hash: hashToken(secret),
    chat_id: chatId,
    kind,
    expires_at: fromNow(LIFE[kind]),
  });
  return secret;
}

export async function admitBrowser(http: Context, chatId: string): Promise<void> {
  writeCookie(http, COOKIE, await issueSecret(chatId, 'browser'), LIFE.browser);
}

export async function issueLink({ id, language }: ChatRow): Promise<string> {
  const secret = await issueSecret(id, 'link');
  return config().publicUrl + localizedPath(PAGES.home, language) + RESUME_MARK + secret;
}

async function holderOf(secret: string | undefined, kind: Kind): Promise<Visitor | undefined> {
  if (!secret) return undefined;
  const row = await table('chat_secrets')
    .where({ secret_hash: hashToken(secret), kind })
    .where('expires_at', '>', now())
    .first();
  return row && { chatId: row.chat_id, secretHash: row.secret_hash };
}

export function findVisitor(http: Context): Promise<Visitor | undefined> {
  return holderOf(readCookie(http, COOKIE), 'browser');
}

/** Those of these visitors who have not left their chat. */
export async function remainingSecrets(visitors: Visitor[]): Promise<Set<string>> {
  const hashes = visitors.map(({ secretHash }) => secretHash);
  return new Set(await table('chat_secrets').whereIn('secret_hash', hashes).pluck('secret_hash'));
}

/** A link may be anybody's, so it takes the place of another chat only when that is wanted. */
export async function chatIdOfLink(
  http: Context,
  secret: string,
  replace: boolean,
): Promise<string> {
  const link = await holderOf(secret, 'link');
  if (!link) throw new Refusal('no_chat');
  const present = await findVisitor(http);
  if (present && present.chatId !== link.chatId && !replace)
    throw new Refusal('other_chat', { email: (await getChatRow(link.chatId)).email });
  return link.chatId;
}

export async function ownChatId(http: Context): Promise<string> {
  const visitor = await findVisitor(http);
  if (!visitor) throw new Refusal('no_chat');
  return visitor.chatId;
}

export async function forgetBrowser(http: Context): Promise<void> {
  const visitor = await findVisitor(http);
  clearCookie(http, COOKIE);
  if (!visitor) return;
  await table('chat_secrets').where({ secret_hash: visitor.secretHash }).delete();
  publish({ type: 'left', ...visitor });
}

export async function deleteExpiredSecrets(): Promise<void> {
  await table('chat_secrets').where('expires_at', '<=', now()).delete();
}
