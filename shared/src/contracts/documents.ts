import { z } from 'zod';
import { LANGUAGES } from '../language';
import { contract } from './contract';
import { basedOn, day, id, idempotencyKey, line, optional, paragraphs, timestamp } from './fields';
import { flag, listQuery, MAX_PAGE_SIZE, pageOf } from './list';
import { VERIFICATION_STATES } from './verify';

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
export const MAX_ZIP_DOCUMENTS = 10_000;

const type = z.enum(DOCUMENT_TYPES);
const status = z.enum(DOCUMENT_STATUSES);
const method = z.enum(INSPECTION_METHODS);
const ids = z.array(id).min(1).max(MAX_PAGE_SIZE);
const idsInQuery = z
  .string()
  .transform((list) => list.split(','))
  .pipe(ids);
const paging = listQuery.omit({ q: true });

const revisionFields = {
  revision: z.int(),
  reportNumber: z.string().nullable(),
  /** Why this revision replaces the one before it. */
  reason: z.string().nullable(),
  verificationCode: z.string(),
  fileName: z.string().nullable(),
  fileSize: z.int().nullable(),
  mimeType: z.string().nullable(),
  sha256: z.string().nullable(),
  /** Who gave the revision its file, or else began it. Customers are not told. */
  uploadedBy: id.nullable(),
  uploadedByName: z.string().nullable(),
  releasedAt: timestamp.nullable(),
};

/** A document with one revision: the newest for staff, the latest released one for customers. */
const document = z.object({
  id,
  organizationId: id,
  organizationName: z.string(),
  projectId: id.nullable(),
  projectCode: z.string().nullable(),
  projectName: z.string().nullable(),
  jobId: id.nullable(),
  /** Set when the document is for one person alone. */
  customerId: id.nullable(),
  customerName: z.string().nullable(),
  /** Stays true when that person is deleted or moved, and then no customer sees the document. */
  isPersonal: z.boolean(),
  name: z.string(),
  description: z.string().nullable(),
  type,
  method: method.nullable(),
  status,
  ...revisionFields,
  /** The latest released revision. While a correction is in draft, it is below `revision`. */
  releasedRevision: z.int().nullable(),
  /** Set from a withdrawal until the next release. */
  withdrawnAt: timestamp.nullable(),
  withdrawalReason: z.string().nullable(),
  /** It is withdrawn, and its former readers are not shown its name. */
  isNameHidden: z.boolean(),
  /** For a customer: they have not opened this revision yet. */
  isNew: z.boolean(),
  createdAt: timestamp,
  updatedAt: timestamp,
});
export type Document = z.output<typeof document>;

const revision = z.object({
  ...revisionFields,
  state: z.enum(['draft', ...VERIFICATION_STATES]),
  withdrawalReason: z.string().nullable(),
  /** Customers are not told. */
  releasedByName: z.string().nullable(),
  createdAt: timestamp,
});
export type Revision = z.output<typeof revision>;

const download = z.object({
  id,
  revision: z.int(),
  kind: z.enum(['download', 'preview', 'zip']),
  accountId: id.nullable(),
  /** These three are `null` once the account is deleted. */
  fullName: z.string().nullable(),
  email: z.string().nullable(),
  isStaff: z.boolean().nullable(),
  createdAt: timestamp,
});
export type DocumentDownload = z.output<typeof download>;

const counts = z.object({
  /** What the list finds when no status is chosen. For a customer, that leaves out the archive. */
  total: z.int(),
  draft: z.int(),
  final: z.int(),
  suspended: z.int(),
  archived: z.int(),
  awaitingRelease: z.int(),
  new: z.int(),
});
export type DocumentCounts = z.output<typeof counts>;

const countFilters = listQuery.pick({ q: true }).extend({
  organizationId: id.optional(),
  projectId: id.optional(),
  jobId: id.optional(),
  customerId: id.optional(),
  reportNumber: line(60).optional(),
  type: type.optional(),
  method: method.optional(),
  /** Both days included: of the release for customers, of the creation for staff. */
  from: day.optional(),
  to: day.optional(),
});
export type CountFilters = z.output<typeof countFilters>;

const filters = countFilters.extend({
  status: status.optional(),
  /** For staff: drafts, and documents whose correction is in draft. */
  awaitingRelease: flag.optional(),
  isNew: flag.optional(),
});
export type DocumentFilters = z.output<typeof filters>;

const details = z.object({
  projectId: optional(id),
  /** Brings its project along. */
  jobId: optional(id),
  customerId: optional(id),
  description: optional(paragraphs(2000)),
  method: optional(method),
  reportNumber: optional(line(60)),
});

/** Without it, the revision that the document itself shows. */
const whichRevision = z.object({
  revision: z.coerce.number<number>().int().min(1).max(1_000_000).optional(),
});

const withdrawal = z.object({
  /** The readers are told it. */
  reason: optional(paragraphs(1000)),
});

const readers = z.object({
  /** Whether they would be mailed, or why not. */
  mail: z.enum(['sent', 'notifications_off', 'no_mail_server']),
  readers: z.array(z.object({ id, fullName: z.string(), organizationName: z.string() })),
  /** The documents that none of them can read. */
  unread: z.array(z.object({ id, name: z.string(), organizationName: z.string() })),
});
export type DocumentReaders = z.output<typeof readers>;

export const documents = {
  list: contract({
    method: 'GET',
    path: '/documents',
    summary:
      'List documents, newest first. A customer gets the released ones of their organization, the archived ones with `status=archived`, and the withdrawn ones with `status=suspended`',
    query: listQuery.extend(filters.shape),
    response: pageOf(document),
  }),
  counts: contract({
    method: 'GET',
    path: '/documents/counts',
    summary: 'How many documents the filters find, by status',
    query: countFilters,
    response: counts,
  }),
  bulkDownload: contract({
    method: 'GET',
    path: '/documents/bulk-download',
    summary:
      'A ZIP of the documents in `ids`, separated by commas, or of all that the filters find, with an index spreadsheet',
    query: filters.extend({
      ids: idsInQuery.optional(),
      /** Of the names and the index, since a plain link cannot set `Accept-Language`. */
      language: z.enum(LANGUAGES).optional(),
    }),
    response: 'file',
  }),
  releaseMany: contract({
    method: 'POST',
    path: '/documents/release',
    summary:
      'Release all of these or none, with one mail for each reader. A refusal’s `fields` are keyed by document id',
    body: z.object({
      ids,
      /** By id: the `updatedAt` that was looked at. */
      updatedAt: z.record(id, timestamp).optional(),
    }),
    response: z.object({ items: z.array(document) }),
  }),
  readers: contract({
    method: 'GET',
    path: '/documents/readers',
    summary: 'Who would be told if the documents in `ids` were released, or withdrawn, now',
    query: z.object({ ids: idsInQuery, step: z.enum(['release', 'withdraw']).default('release') }),
    response: readers,
  }),
  markSeen: contract({
    method: 'POST',
    path: '/documents/seen',
    summary: 'Take the caller’s "new" mark off the documents in `ids`, or off all',
    body: z.object({ ids: ids.optional() }),
  }),
  create: contract({
    method: 'POST',
    path: '/documents',
    summary: 'Create a draft, with its file or to wait for it',
    form: details.extend({
      organizationId: id,
      name: optional(line(255)),
      type: optional(type),
      idempotencyKey,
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
  update: contract({
    method: 'PATCH',
    path: '/documents/:id',
    summary:
      'Edit a document. Once it is released, its organization is frozen, and its report number if it has one',
    body: details.extend({
      organizationId: id.optional(),
      name: line(255).optional(),
      type: type.optional(),
      /** `false` opens to the whole company a document whose one reader was deleted. */
      isPersonal: z.boolean().optional(),
      /** For a withdrawn document only. */
      isNameHidden: z.boolean().optional(),
      updatedAt: basedOn,
    }),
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
    query: whichRevision,
    response: 'file',
  }),
  preview: contract({
    method: 'GET',
    path: '/documents/:id/preview',
    summary: 'The same bytes, for the browser to show if they are a PDF, an image or a video',
    query: whichRevision,
    response: 'file',
  }),
  qr: contract({
    method: 'GET',
    path: '/documents/:id/qr',
    summary: 'A QR image of a revision’s verification link. It needs no file yet',
    query: whichRevision.extend({ format: z.enum(['png', 'svg']).default('png') }),
    response: 'file',
  }),
  release: contract({
    method: 'POST',
    path: '/documents/:id/release',
    summary: 'Freeze a draft, show it to the customer and mail them',
    body: z.object({ updatedAt: basedOn }),
    response: document,
  }),
  suspend: contract({
    method: 'POST',
    path: '/documents/:id/suspend',
    summary:
      'Withdraw a document: its readers lose its file and are mailed, and it verifies as withdrawn',
    body: withdrawal.extend({
      /** For a report that went to the wrong company. */
      isNameHidden: z.boolean().optional(),
    }),
    response: document,
  }),
  unsuspend: contract({
    method: 'POST',
    path: '/documents/:id/unsuspend',
    summary: 'Make a suspended document a draft. It stays withdrawn until it is released again',
    response: document,
  }),
  archive: contract({
    method: 'POST',
    path: '/documents/:id/archive',
    summary: 'Move a final document to the archive. It stays valid',
    response: document,
  }),
  unarchive: contract({
    method: 'POST',
    path: '/documents/:id/unarchive',
    summary: 'Make an archived document final again',
    response: document,
  }),
  revisions: contract({
    method: 'GET',
    path: '/documents/:id/revisions',
    summary: 'The revisions, newest first. A customer gets the released ones',
    query: paging,
    response: pageOf(revision),
  }),
  revise: contract({
    method: 'POST',
    path: '/documents/:id/revisions',
    summary:
      'Begin a correction of a released document. Customers keep the released revision until this one is released',
    form: z.object({ reason: paragraphs(1000) }),
    response: document,
    status: 201,
  }),
  discardRevision: contract({
    method: 'DELETE',
    path: '/documents/:id/revisions/draft',
    summary: 'Discard the correction that is in draft',
    response: document,
  }),
  withdrawRevision: contract({
    method: 'POST',
    path: '/documents/:id/revisions/:revision/withdraw',
    summary:
      'Close an earlier revision for good: customers lose its file, and it verifies as withdrawn',
    body: withdrawal,
    response: document,
  }),
  downloads: contract({
    method: 'GET',
    path: '/documents/:id/downloads',
    summary: 'Who downloaded or previewed which revision and when, newest first',
    query: paging,
    response: pageOf(download),
  }),
};
