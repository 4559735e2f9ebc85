import type { Finding } from '@mihenk/shared/contracts/findings';
import type { Language } from '@mihenk/shared/language';
import { activeCustomersOf } from '../account/accounts';
import { readFeatures } from '../content';
import { queueMail } from '../mail/queue-mail';
import type { Letter } from '../mail/render-mail';
import { findingsOf } from './findings';

/** Writes to each customer who can read the finding just now, and to nobody else. */
export async function tellReaders(
  { id, organizationId }: Finding,
  letter: (language: Language) => Letter,
): Promise<void> {
  if (!(await readFeatures()).emailNotifications) return;
  for (const customer of await activeCustomersOf(organizationId)) {
    if (await findingsOf(customer).where('findings.id', id).first('findings.id'))
      await queueMail(customer, letter(customer.language));
  }
}
