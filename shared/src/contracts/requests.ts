import { z } from 'zod';
import { CONTACT_METHODS, REQUEST_PATHS, URGENCIES } from '../requests';
import { MAX_SLUG_LENGTH } from '../text/slug';
import { fullName, language } from './account-fields';
import { contract } from './contract';
import { email, id, line, optional, paragraphs, timestamp } from './fields';
import { listQuery, pageOf } from './list';
import { phone } from './phone-field';

function keyOf<Key extends string>(choices: Record<Key, unknown>): z.ZodEnum<{ [K in Key]: K }> {
  return z.enum(Object.keys(choices) as Key[]);
}

const kind = z.enum(['quote', 'contact']);
const state = z.enum(['new', 'spam']);
const urgency = keyOf(URGENCIES);
const contactMethod = keyOf(CONTACT_METHODS);

const envelope = z.object({
  /** That of `Accept-Language`, if left out. */
  language: language.optional(),
  /** Of the privacy notice that the sender was shown; the current one, if left out. */
  privacyVersion: optional(line(40)),
  /** The same request under the same key is stored once. Without a key, once a day. */
  idempotencyKey: optional(line(200)),
  /** A field that people never see. A request that fills it is kept as spam. */
  website: z.string().nullish(),
});
export type Envelope = z.output<typeof envelope>;

const receipt = z.object({ id, reference: z.string() });
export type Receipt = z.output<typeof receipt>;

const received = receipt.extend({
  state,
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
    urgency,
    preferredContactMethod: contactMethod,
    additionalNotes: z.string().nullable(),
  }),
  received.extend({
    kind: z.literal('contact'),
    name: z.string(),
    subject: z.string(),
    message: z.string(),
  }),
]);
export type InboxRequest = z.output<typeof request>;
export type QuoteRequest = Extract<InboxRequest, { kind: 'quote' }>;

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
    summary: 'List quote requests and messages, newest first. Spam is listed only for `state=spam`',
    query: listQuery.extend({
      kind: kind.optional(),
      state: state.optional(),
      urgency: urgency.optional(),
    }),
    response: pageOf(request),
  }),
};
