import type { AnswerOf, Received } from '@mihenk/shared/contracts/contract';
import type { privacy, Retention } from '@mihenk/shared/contracts/privacy';
import { OPEN_STATES } from '@mihenk/shared/requests';
import type { Knex } from 'knex';
import { table } from '../../db/database';
import { countOf } from '../../db/listing';
import { readStoredValue, writeStoredValue } from '../../db/stored-values';
import { DAY, fromNow } from '../../db/time';
import { chatsIdleSince } from '../chat';

const NAME = 'retention';
const KEPT: Retention = { requestDays: null, chatDays: null, updatedAt: new Date(0).toISOString() };

export async function readRetention(): Promise<Retention> {
  const stored = await readStoredValue(NAME);
  return stored ? (JSON.parse(stored) as Retention) : KEPT;
}

export function writeRetention(retention: Retention): Promise<void> {
  return writeStoredValue(NAME, JSON.stringify(retention));
}

export function requestsOlderThan(days: number): Knex.QueryBuilder {
  return table('requests').where('last_activity_at', '<', fromNow(-days * DAY));
}

export function chatsOlderThan(days: number): Knex.QueryBuilder {
  return chatsIdleSince(fromNow(-days * DAY));
}

export async function previewRetention({
  requestDays,
  chatDays,
}: Received<typeof privacy.previewRetention, 'query'>): Promise<
  AnswerOf<typeof privacy.previewRetention>
> {
  return {
    requests: requestDays ? await countOf(requestsOlderThan(requestDays)) : 0,
    openRequests: requestDays
      ? await countOf(requestsOlderThan(requestDays).whereIn('state', OPEN_STATES))
      : 0,
    chats: chatDays ? await countOf(chatsOlderThan(chatDays)) : 0,
  };
}
