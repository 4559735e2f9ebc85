import type { InboxRequest, QuoteRequest } from '@mihenk/shared/contracts/requests';
import { Refusal } from '@mihenk/shared/errors';
import type { Language, Text } from '@mihenk/shared/language';
import type { Knex } from 'knex';
import { db, table } from '../../db/database';
import { itemsOfRequest } from '../equipment/selections';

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

/** What a customer's visit request adds. */
export interface VisitContent {
  account_id: string | null;
  /** Any other request gets one when it is converted. */
  organization_id: string | null;
  site_id: string | null;
  project_id: string | null;
  wished_date: string | null;
}

export interface RequestRow extends RequestContent, VisitContent {
  id: string;
  reference: string;
  submission_hash: string;
  state: InboxRequest['state'];
  owner_id: string | null;
  language: Language;
  privacy_version: string | null;
  search_text: string;
  created_at: string;
  updated_at: string;
  /** Retention counts from here. A note moves it, but is no edit and leaves `updated_at`. */
  last_activity_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    requests: RequestRow;
  }
}

export interface NamedRequest extends RequestRow {
  owner_name: string | null;
  site_name: string | null;
  project_name: string | null;
  equipment_count: number | string;
}

/** By subqueries rather than joins, which a list's count would have to pay for too. */
export function withNames(query: Knex.QueryBuilder = table('requests')): Knex.QueryBuilder {
  const name = (source: string, column: string, key: string): Knex.QueryBuilder =>
    db()(source)
      .select(column)
      .where(`${source}.id`, db().ref(`requests.${key}`));
  return query.select(
    'requests.*',
    name('accounts', 'full_name', 'owner_id').as('owner_name'),
    name('sites', 'name', 'site_id').as('site_name'),
    name('projects', 'name', 'project_id').as('project_name'),
    db().raw(
      '(select count(*) from request_equipment where request_id = requests.id) as equipment_count',
    ),
  );
}

export async function getRequestRow(id: string): Promise<NamedRequest> {
  const row: NamedRequest | undefined = await withNames().where('requests.id', id).first();
  if (!row) throw new Refusal('not_found');
  return row;
}

/** For a change: nobody else changes or erases the request until the transaction ends. */
export async function lockRequest(id: string): Promise<NamedRequest> {
  await table('requests').where({ id }).forUpdate().first('id');
  return getRequestRow(id);
}

export function presentRequest(row: NamedRequest): InboxRequest {
  const common = {
    id: row.id,
    reference: row.reference,
    state: row.state,
    urgency: row.urgency,
    ownerId: row.owner_id,
    ownerName: row.owner_name,
    organizationId: row.organization_id,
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
  if (row.kind === 'visit') {
    return {
      ...common,
      kind: 'visit',
      name: row.name,
      companyName: row.company_name ?? '',
      siteId: row.site_id,
      siteName: row.site_name,
      projectId: row.project_id,
      projectName: row.project_name,
      wishedDate: row.wished_date,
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
    preferredContactMethod: row.preferred_contact_method,
    additionalNotes: row.additional_notes,
  };
}

/** With a visit's items, which lists leave out. */
export async function presentInFull(row: NamedRequest): Promise<InboxRequest> {
  const request = presentRequest(row);
  if (request.kind !== 'visit') return request;
  const hasItems = Number(row.equipment_count) > 0;
  return { ...request, equipment: hasItems ? await itemsOfRequest(row.id) : [] };
}

export async function getRequest(id: string): Promise<InboxRequest> {
  return presentInFull(await getRequestRow(id));
}
