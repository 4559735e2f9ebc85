import { z } from 'zod';
import { CONTACT_METHODS, REQUEST_KINDS, REQUEST_PATHS, REQUEST_STATES } from '../requests';
import { MAX_SLUG_LENGTH } from '../text/slug';
import { fullName, language } from './account-fields';
import { contract } from './contract';
import { namedItem } from './equipment-fields';
import {
  basedOn,
  day,
  email,
  id,
  idempotencyKey,
  line,
  optional,
  paragraphs,
  timestamp,
} from './fields';
import { flag, listQuery, pageOf } from './list';
import { phone } from './phone-field';
import { keyOf, privacyVersion, receipt, urgency } from './request-fields';

const state = keyOf(REQUEST_STATES);
const contactMethod = keyOf(CONTACT_METHODS);

/** The `ownerId` filter that finds the requests with no owner. */
export const NO_OWNER = 'none';

const envelope = z.object({
  /** That of `Accept-Language`, if left out. */
  language: language.optional(),
  privacyVersion,
  /** Without a key, the same request is stored once a day. */
  idempotencyKey,
  /** A field that people never see. A request that fills it is kept as spam. */
  website: z.string().nullish(),
});
export type Envelope = z.output<typeof envelope>;

const received = receipt.extend({
  state,
  urgency,
  ownerId: id.nullable(),
  ownerName: z.string().nullable(),
  /** The company that asked for a visit, or that the request was converted into. */
  organizationId: id.nullable(),
  email: z.string(),
  phone: z.string().nullable(),
  language,
  privacyVersion: z.string().nullable(),
  createdAt: timestamp,
  updatedAt: timestamp,
});

const request = z.discriminatedUnion('kind', [
  received.extend({
    kind: z.literal('quote'),
    companyName: z.string(),
    contactPerson: z.string(),
    services: z.array(z.string()),
    /** As the services were called when the request came, in the order of `services`. */
    serviceNames: z.array(z.object({ tr: z.string(), en: z.string() })),
    projectDescription: z.string(),
    preferredContactMethod: contactMethod,
    additionalNotes: z.string().nullable(),
  }),
  received.extend({
    kind: z.literal('contact'),
    name: z.string(),
    subject: z.string(),
    message: z.string(),
  }),
  received.extend({
    kind: z.literal('visit'),
    name: z.string(),
    companyName: z.string(),
    siteId: id.nullable(),
    siteName: z.string().nullable(),
    projectId: id.nullable(),
    projectName: z.string().nullable(),
    wishedDate: day.nullable(),
    /** The items to inspect. Lists leave them out. */
    equipment: z.array(namedItem).optional(),
    message: z.string(),
  }),
]);
export type InboxRequest = z.output<typeof request>;
export type QuoteRequest = Extract<InboxRequest, { kind: 'quote' }>;

const filter = listQuery.pick({ q: true }).extend({
  kind: keyOf(REQUEST_KINDS).optional(),
  state: state.optional(),
  /** New, in progress or quoted. */
  isOpen: flag.optional(),
  urgency: urgency.optional(),
  ownerId: id.optional(),
  organizationId: id.optional(),
  email: email.optional(),
  from: day.optional(),
  to: day.optional(),
  order: z.enum(['newest', 'oldest']).optional(),
});
export type RequestFilter = z.output<typeof filter>;

const counts = z.object({
  /** All but spam. */
  total: z.int(),
  new: z.int(),
  inProgress: z.int(),
  quoted: z.int(),
  won: z.int(),
  lost: z.int(),
  spam: z.int(),
  open: z.int(),
  /** These three count open requests only. */
  urgent: z.int(),
  unowned: z.int(),
  mine: z.int(),
});
export type RequestCounts = z.output<typeof counts>;

export const requests = {
  quote: contract({
    method: 'POST',
    path: REQUEST_PATHS.quote,
    summary:
      'Ask for a quote. `services` takes slugs of published services, or ndt, welding, pressure, lifting, material, calibration',
    body: envelope.extend({
      companyName: line(200),
      contactPerson: fullName,
      email,
      phone,
      services: z.array(z.string().max(MAX_SLUG_LENGTH)).min(1, 'no_service').max(50),
      projectDescription: paragraphs(10_000),
      urgency: urgency.default('normal'),
      preferredContactMethod: contactMethod.default('email'),
      additionalNotes: optional(paragraphs(5000)),
    }),
    response: receipt,
    status: 201,
  }),
  contact: contract({
    method: 'POST',
    path: REQUEST_PATHS.contact,
    summary: 'Send the company a message',
    body: envelope.extend({
      name: fullName,
      email,
      phone: optional(phone),
      subject: line(200),
      message: paragraphs(10_000),
    }),
    response: receipt,
    status: 201,
  }),
  list: contract({
    method: 'GET',
    path: '/requests',
    summary:
      'List quote requests, messages and visit requests, newest first. Spam is listed only for `state=spam`; `ownerId=none` finds those with no owner',
    query: listQuery.extend(filter.shape),
    response: pageOf(request),
  }),
  counts: contract({
    method: 'GET',
    path: '/requests/counts',
    summary: 'Count requests by state, and the open ones that are urgent, unowned or yours',
    response: counts,
  }),
  owners: contract({
    method: 'GET',
    path: '/requests/owners',
    summary: 'The staff who can own a request',
    response: pageOf(z.object({ id, fullName: z.string() })),
  }),
  export: contract({
    method: 'GET',
    path: '/requests/export',
    summary: 'The requests that the list’s filters find, as a spreadsheet',
    query: filter.extend({
      format: z.enum(['xlsx', 'csv']).default('xlsx'),
      /** Of the headings. That of `Accept-Language`, if left out. */
      language: language.optional(),
    }),
    response: 'file',
  }),
  get: contract({
    method: 'GET',
    path: '/requests/:id',
    summary: 'One request',
    response: request,
  }),
  update: contract({
    method: 'PATCH',
    path: '/requests/:id',
    summary: 'Change a request’s state, owner or urgency',
    body: z.object({
      state: state.optional(),
      ownerId: optional(id),
      urgency: urgency.optional(),
      updatedAt: basedOn,
    }),
    response: request,
  }),
};
