import { inject } from 'vitest';
import { openMailbox, type Mailbox } from './mailbox';
import type { ProductFacts } from './product';

export interface SharedProduct extends ProductFacts {
  mail: Mailbox;
  output(): Promise<string>;
}

async function askKeeper(path: '/facts' | '/output'): Promise<string> {
  const response = await fetch(inject('sharedProductKeeper') + path);
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return text;
}

async function findProduct(): Promise<SharedProduct> {
  const { url, admin, dataDir, databaseUrl, mailFolder } = JSON.parse(await askKeeper('/facts'));
  return {
    url,
    admin,
    dataDir,
    databaseUrl,
    mail: openMailbox(mailFolder),
    output: () => askKeeper('/output'),
  };
}

let found: Promise<SharedProduct> | undefined;

/** The one product of this run, for API tests that only add records of their own. */
export function sharedProduct(): Promise<SharedProduct> {
  return (found ??= findProduct());
}
