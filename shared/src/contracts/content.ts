import { z } from 'zod';
import type { ListDescriptor, RecordOf } from '../content/descriptor';
import type { Field, ValuesOf } from '../content/field';
import { answeredShape, sentShape, typed, type SentValues } from './content-fields';
import { contract } from './contract';
import { basedOn, id, timestamp } from './fields';
import { flag, listQuery, pageOf, type ListQuery, type Page } from './list';

/** A record as its editors see it: the newest draft, and what they should know about it. */
export type EditedRecord<D extends ListDescriptor = ListDescriptor> = RecordOf<D> & {
  /** Some text has no English. */
  untranslated: boolean;
  /** It is published, and a newer draft was saved in the panel. */
  hasUnpublishedChanges: boolean;
};

type SentRecord<D extends ListDescriptor> = SentValues<ValuesOf<D['fields']>>;
type Filters<D extends ListDescriptor, Value> = Partial<
  Record<D['filters'][number] | 'untranslated', Value>
>;

export interface ContentContracts<D extends ListDescriptor> {
  list: {
    method: 'GET';
    path: `/content/${D['name']}`;
    summary: string;
    query: z.ZodType<
      ListQuery & Filters<D, string | boolean>,
      Partial<ListQuery> & Filters<D, string>
    >;
    response: z.ZodType<Page<EditedRecord<D>>>;
  };
  create: {
    method: 'POST';
    path: `/content/${D['name']}`;
    summary: string;
    body: z.ZodType<SentRecord<D>, SentRecord<D>>;
    response: z.ZodType<EditedRecord<D>>;
    status: 201;
  };
  get: OneRecord<D, 'GET'> & { response: z.ZodType<EditedRecord<D>> };
  update: OneRecord<D, 'PATCH'> & {
    body: z.ZodType<SentRecord<D> & { updatedAt?: string }, SentRecord<D> & { updatedAt?: string }>;
    response: z.ZodType<EditedRecord<D>>;
  };
  remove: OneRecord<D, 'DELETE'>;
}

interface OneRecord<D extends ListDescriptor, Method> {
  method: Method;
  path: `/content/${D['name']}/:id`;
  summary: string;
}

function filter(field: Field | undefined): z.ZodType {
  if (field?.kind === 'boolean') return flag;
  return field?.kind === 'choice' ? z.enum(Object.keys(field.choices)) : z.string().max(200);
}

/** The five routes of a content list. */
export function contentContracts<D extends ListDescriptor>(descriptor: D): ContentContracts<D> {
  const { fields } = descriptor;
  const path = `/content/${descriptor.name as D['name']}` as const;
  const one = `${path}/:id` as const;
  const noun = descriptor.label.en.toLowerCase();
  const record = typed<EditedRecord<D>>(
    z.object({
      id,
      ...answeredShape(fields),
      untranslated: z.boolean(),
      hasUnpublishedChanges: z.boolean(),
      createdAt: timestamp,
      updatedAt: timestamp,
    }),
  );
  const query: z.ZodType = listQuery.extend({
    ...Object.fromEntries(
      descriptor.filters.map((name) => [name, filter(fields[name]).optional()]),
    ),
    untranslated: flag.optional(),
  });

  return {
    list: {
      method: 'GET',
      path,
      summary: `${descriptor.plural.en}, hidden ones included, by ${descriptor.sortBy}`,
      query: query as ContentContracts<D>['list']['query'],
      response: pageOf(record),
    },
    create: {
      method: 'POST',
      path,
      summary: `Create a ${noun}`,
      body: typed(z.object(sentShape(fields, 'create'))),
      response: record,
      status: 201,
    },
    get: { method: 'GET', path: one, summary: `One ${noun}`, response: record },
    update: {
      method: 'PATCH',
      path: one,
      summary: `Change the sent fields of a ${noun}`,
      body: typed(z.object({ ...sentShape(fields, 'edit'), updatedAt: basedOn })),
      response: record,
    },
    remove: { method: 'DELETE', path: one, summary: `Delete a ${noun} in both languages` },
  };
}

const sampleContent = z.object({
  total: z.int(),
  /** `list` is a content list's name, or `settings`. */
  items: z.array(z.object({ list: z.string(), id, title: z.string() })),
});
export type SampleContent = z.output<typeof sampleContent>;

export const remainingSamples = contract({
  method: 'GET',
  path: '/sample-content',
  summary: 'The invented first-run content that visitors still see unchanged',
  response: sampleContent,
});

export const moveMenuItem = contract({
  method: 'POST',
  path: '/content/menu-items/:id/move',
  summary: 'Swap a menu item with its neighbour, and number the menu from 1',
  body: z.object({ direction: z.enum(['up', 'down']) }),
});
