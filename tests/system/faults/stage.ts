import { createHash } from 'node:crypto';
import type { Page } from '@mihenk/shared/contracts/list';
import type { Knex } from 'knex';
import { bodyOf, type Client } from '../../harness/client';
import type { Mail } from '../../harness/mailbox';
import type { ProductWithMail } from '../../harness/product-with-mail';
import { samplePdf, unique } from '../../harness/samples';
import type { Dice } from './dice';
import type { Ledger } from './ledger';

export interface Cast {
  product: ProductWithMail;
  admin: Client;
  /** The one reader of the reports. */
  customer: { email: string; organizationId: string };
  withDatabase<T>(work: (db: Knex) => Promise<T>): Promise<T>;
}

/** What the writers and the checks share. */
export interface Stage extends Cast {
  ledger: Ledger;
  /** The customer's mail, as it stood when the outbox was last empty. */
  delivered: Mail[];
}

export function sha256(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** From 1 to 512 KB, so that some are still arriving at the kill. */
export function somePdf(dice: Dice): Buffer {
  return samplePdf(unique('Sample').padEnd(2 ** dice.between(10, 19)));
}

export async function itemsOf<Item>(client: Client, path: string): Promise<Item[]> {
  const items: Item[] = [];
  for (let page = 1; ; page++) {
    const list = await bodyOf(client.get<Page<Item>>(`${path}&pageSize=100&page=${page}`));
    items.push(...list.items);
    if (items.length >= list.total) return items;
  }
}

/** The one record that the list finds, if any. A second would be a write that happened twice. */
export async function onlyItemOf<Item>(client: Client, path: string): Promise<Item | undefined> {
  const items = await itemsOf<Item>(client, path);
  if (items.length > 1) throw new Error(`${path} finds ${items.length} records`);
  return items[0];
}

/** The audit log's actions on a record, oldest first. */
export async function auditOf(admin: Client, type: string, id: string): Promise<string[]> {
  const path = `/api/audit-events?recordType=${type}&recordId=${id}`;
  const events = await itemsOf<{ action: string }>(admin, path);
  return events.map(({ action }) => action.slice(type.length + 1)).reverse();
}
