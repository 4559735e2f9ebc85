import type { InboxRequest, QuoteRequest } from '@mihenk/shared/contracts/requests';
import type { Language, Text } from '@mihenk/shared/language';

export interface NamedService {
  id: string;
  name: Text;
}

/** What the sender filled in. Every kind of request has a person and a message. */
export interface RequestContent {
  kind: InboxRequest['kind'];
  name: string;
  company_name: string | null;
  email: string;
  phone: string | null;
  subject: string | null;
  message: string;
  additional_notes: string | null;
  /** `NamedService[]` as JSON, so that it outlives the services. */
  services: string;
  urgency: QuoteRequest['urgency'];
  preferred_contact_method: QuoteRequest['preferredContactMethod'];
}

export interface RequestRow extends RequestContent {
  id: string;
  reference: string;
  submission_hash: string;
  state: InboxRequest['state'];
  language: Language;
  privacy_version: string | null;
  search_text: string;
  created_at: string;
  updated_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    requests: RequestRow;
  }
}

export function presentRequest(row: RequestRow): InboxRequest {
  const common = {
    id: row.id,
    reference: row.reference,
    state: row.state,
    email: row.email,
    phone: row.phone,
    language: row.language,
    privacyVersion: row.privacy_version,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
  };
  if (row.kind === 'contact') {
    return {
      ...common,
      kind: 'contact',
      name: row.name,
      subject: row.subject ?? '',
      message: row.message,
    };
  }
  const services = JSON.parse(row.services) as NamedService[];
  return {
    ...common,
    kind: 'quote',
    companyName: row.company_name ?? '',
    contactPerson: row.name,
    services: services.map(({ id }) => id),
    serviceNames: services.map(({ name }) => name),
    projectDescription: row.message,
    urgency: row.urgency,
    preferredContactMethod: row.preferred_contact_method,
    additionalNotes: row.additional_notes,
  };
}
