import { z } from 'zod';
import { MEDIA_PURPOSES, MEDIA_TYPES, type MediaPurpose } from '../media-limits';
import { contract, type FileLimit } from './contract';
import { basedOn, id, line, optional, paragraphs, timestamp } from './fields';
import { listQuery, MAX_PAGE_SIZE } from './list';

const type = z.enum(MEDIA_TYPES);

const file = z.object({
  id,
  name: z.string(),
  type,
  /** `/uploads/…`: what an image or file field of a record takes. */
  url: z.string(),
  /** A small copy of an image, or the image itself. */
  thumbnailUrl: z.string().nullable(),
  mimeType: z.string(),
  /** In bytes. */
  size: z.int(),
  width: z.int().nullable(),
  height: z.int().nullable(),
  alt: z.string().nullable(),
  description: z.string().nullable(),
  uploadedAt: timestamp,
  updatedAt: timestamp,
});
export type MediaFile = z.output<typeof file>;

const use = z.object({
  /** A content list's name, or `settings`. */
  list: z.string(),
  /** The record's id, or which of the settings: `identity` or `site-setting`. */
  id,
  title: z.string(),
  /** As the record names them: `image`, `contentEn`, `documents.termsUrl`. */
  fields: z.array(z.string()),
});
export type MediaUse = z.output<typeof use>;

const usedFile = file.extend({ uses: z.array(use) });
export type UsedMediaFile = z.output<typeof usedFile>;

const texts = { alt: optional(line(250)), description: optional(paragraphs(250)) };

export const media = {
  list: contract({
    method: 'GET',
    path: '/media',
    summary: 'The media library, newest first. `q` looks in name, alt text and description',
    query: listQuery.extend({ type: type.optional() }),
    response: z.object({
      items: z.array(file),
      total: z.int(),
      page: z.int(),
      pageSize: z.int(),
      /** Of the whole library, whatever the search and the filter. */
      counts: z.object({ total: z.int(), image: z.int(), document: z.int(), video: z.int() }),
    }),
  }),
  upload: contract({
    method: 'POST',
    path: '/media',
    summary: 'Upload one public file, within the size and types of its purpose',
    query: z.object({
      purpose: z.enum(Object.keys(MEDIA_PURPOSES) as MediaPurpose[]).default('library'),
    }),
    form: z.object(texts),
    fileLimit: ({ purpose }: { purpose: MediaPurpose }): FileLimit => MEDIA_PURPOSES[purpose],
    response: file,
    status: 201,
  }),
  get: contract({
    method: 'GET',
    path: '/media/:id',
    summary: 'One file, and where it is used, drafts and hidden records included',
    response: usedFile,
  }),
  update: contract({
    method: 'PATCH',
    path: '/media/:id',
    summary: 'Change a file’s name, alt text or description. Its address stays',
    body: z.object({ name: line(200).optional(), ...texts, updatedAt: basedOn }),
    response: file,
  }),
  remove: contract({
    method: 'DELETE',
    path: '/media/:id',
    summary: 'Delete a file. One that is in use gets 409, with a message that says where',
  }),
  removeMany: contract({
    method: 'POST',
    path: '/media/bulk-delete',
    summary: 'Delete those of the files that are not in use, and say where the others are used',
    body: z.object({ ids: z.array(id).min(1).max(MAX_PAGE_SIZE) }),
    response: z.object({ deleted: z.array(id), kept: z.array(usedFile) }),
  }),
};
