import type { Receipt } from '@mihenk/shared/contracts/request-fields';
import type { requests } from '@mihenk/shared/contracts/requests';
import { Refusal } from '@mihenk/shared/errors';
import type { Text } from '@mihenk/shared/language';
import { STANDING_SERVICES } from '@mihenk/shared/requests';
import type { Call } from '../../../http/route';
import { publishedServices } from '../../content';
import { receiveRequest } from '../receive-request';
import type { NamedService } from '../request-rows';

async function namedServices(ids: string[]): Promise<NamedService[]> {
  const offered = new Map<string, Text>(Object.entries(STANDING_SERVICES));
  for (const { slug, formerSlugs, title, titleEn } of await publishedServices()) {
    // A form that was opened before a renaming still sends the former slug.
    for (const id of [slug, ...formerSlugs]) offered.set(id, { tr: title, en: titleEn ?? title });
  }
  return [...new Set(ids)].map((id) => {
    const name = offered.get(id);
    if (!name) throw Refusal.at('services', 'unknown_service', { service: id });
    return { id, name };
  });
}

export async function requestQuote(call: Call<typeof requests.quote, 'public'>): Promise<Receipt> {
  const { body } = call;
  return receiveRequest(call, {
    kind: 'quote',
    name: body.contactPerson,
    company_name: body.companyName,
    email: body.email,
    phone: body.phone,
    subject: null,
    message: body.projectDescription,
    additional_notes: body.additionalNotes ?? null,
    services: JSON.stringify(await namedServices(body.services)),
    urgency: body.urgency,
    preferred_contact_method: body.preferredContactMethod,
  });
}
