import { z } from 'zod';
import { contract } from './contract';
import { id } from './fields';
import { listQuery } from './list';

export const SEARCHED = ['organizations', 'projects', 'documents', 'equipment'] as const;

const hits = z.array(
  z.object({
    id,
    name: z.string(),
    /** What tells it from others of its name: a number, a code, its organization. */
    detail: z.string(),
  }),
);

const results = z.object({ organizations: hits, projects: hits, documents: hits, equipment: hits });
export type SearchResults = z.output<typeof results>;

export const search = contract({
  method: 'GET',
  path: '/search',
  summary:
    'The first five organizations, projects, documents and items of equipment that `q` finds',
  query: listQuery.pick({ q: true }),
  response: results,
});
