import { inject } from 'vitest';
import { openMailbox, type Mailbox } from './mailbox';
import type { ProductFacts } from './product';

export interface SharedProduct extends ProductFacts {
  mail: Mailbox;
  output(): Promise<string>;
}

async function askKeeper(): Promise<ProductFacts & { mailFolder: string; output: string }> {
  const response = await fetch(inject('sharedProductKeeper'));
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return JSON.parse(text);
}

/** The one product of this run, for API tests that only add records of their own. */
export async function sharedProduct(): Promise<SharedProduct> {
  const { url, admin, dataDir, databaseUrl, mailFolder } = await askKeeper();
  return {
    url,
    admin,
    dataDir,
    databaseUrl,
    mail: openMailbox(mailFolder),
    output: async () => (await askKeeper()).output,
  };
}
