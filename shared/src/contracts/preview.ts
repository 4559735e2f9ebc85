import { z } from 'zod';
import type { ValuesOf } from '../content/field';
import { items } from '../content/lists/items';
import { sentShape, typed, type SentValues } from './content-fields';
import { contract } from './contract';
import { id, timestamp } from './fields';

const preview = z.object({
  /** Paths under `/preview`. There is no English while the site has one language. */
  urls: z.object({ tr: z.string(), en: z.string().nullable() }),
  expiresAt: timestamp,
});
export type Preview = z.output<typeof preview>;

export const createPreview = contract({
  method: 'POST',
  path: '/previews',
  summary: 'Build the page of a content item as the site would show it. Nothing is saved',
  body: z.object({
    /** An item, whose newest draft is shown. */
    id: id.optional(),
    /** Unsaved values, laid over that draft or standing for a new item. */
    values: typed<SentValues<ValuesOf<typeof items.fields>>>(
      z.object(sentShape(items.fields, 'edit')),
    ).optional(),
  }),
  response: preview,
  status: 201,
});
