import { z } from 'zod';
import { contract } from './contract';
import { id, line, optional, paragraphs, timestamp } from './fields';
import { listQuery, MAX_PAGE_SIZE, pageOf } from './list';

export const DOCUMENT_TYPES = ['report', 'certificate', 'image', 'video', 'other'] as const;
export const DOCUMENT_STATUSES = ['draft', 'final', 'suspended', 'archived'] as const;
export const INSPECTION_METHODS = ['UT', 'RT', 'PT', 'MT', 'VT', 'ET', 'LT'] as const;
export const DOCUMENT_ENDINGS = [
  '.pdf',
  '.doc',
  '.docx',
  '.jpg',
  '.jpeg',
  '.png',
  '.gif',
  '.mp4',
  '.mov',
] as const;

const type = z.enum(DOCUMENT_TYPES);
const status = z.enum(DOCUMENT_STATUSES);
const method = z.enum(INSPECTION_METHODS);

/** A document with one revision: the newest for staff, the latest released one for customers. */
const document = z.object({
  id,
  organizationId: id,
  organizationName: z.string(),
  /** Set when the document is for one person alone. */
  customerId: id.nullable(),
  name: z.string(),
  description: z.string().nullable(),
  type,
  method: method.nullable(),
  status,
  reportNumber: z.string().nullable(),
  revision: z.int(),
  verificationCode: z.string(),
  fileName: z.string().nullable(),
  fileSize: z.int().nullable(),
  mimeType: z.string().nullable(),
  sha256: z.string().nullable(),
  releasedAt: timestamp.nullable(),
  createdAt: timestamp,
  updatedAt: timestamp,
});
export type Document = z.output<typeof document>;

const filters = listQuery.pick({ q: true }).extend({
  organizationId: id.optional(),
  status: status.optional(),
  type: type.optional(),
  method: method.optional(),
});
export type DocumentFilters = z.output<typeof filters>;

export const documents = {
  list: contract({
    method: 'GET',
    path: '/documents',
    summary:
      'List documents, newest first. A customer gets the released ones of their organization',
    query: listQuery.extend(filters.shape),
    response: pageOf(document),
  }),
  bulkDownload: contract({
    method: 'GET',
    path: '/documents/bulk-download',
    summary:
      'A ZIP of the documents in `ids`, separated by commas, or of all that the filters find',
    query: filters.extend({
      ids: z
        .string()
        .transform((list) => list.split(','))
        .pipe(z.array(id).max(MAX_PAGE_SIZE))
        .optional(),
    }),
    response: 'file',
  }),
  create: contract({
    method: 'POST',
    path: '/documents',
    summary: 'Create a draft, with its file or to wait for it',
    form: z.object({
      organizationId: id,
      customerId: optional(id),
      name: optional(line(255)),
      description: optional(paragraphs(2000)),
      type: optional(type),
      method: optional(method),
      reportNumber: optional(line(60)),
    }),
    response: document,
    status: 201,
  }),
  get: contract({
    method: 'GET',
    path: '/documents/:id',
    summary: 'One document',
    response: document,
  }),
  remove: contract({
    method: 'DELETE',
    path: '/documents/:id',
    summary: 'Delete a document that was never released',
  }),
  putFile: contract({
    method: 'PUT',
    path: '/documents/:id/file',
    summary: 'Give a draft its file, or replace it',
    form: z.object({}),
    response: document,
  }),
  download: contract({
    method: 'GET',
    path: '/documents/:id/file',
    summary: 'The file, byte for byte as it was uploaded',
    response: 'file',
  }),
  release: contract({
    method: 'POST',
    path: '/documents/:id/release',
    summary: 'Freeze a draft, show it to the customer and mail them',
    response: document,
  }),
};
