import { adminApi, type StrapiApp } from '@strapi/strapi/admin';
import { contentManagerOf } from '../trim';
import { openForm, OpenFormWatcher, type SaveError } from './open-form';

interface Save {
  model: string;
  data?: object;
}

/** The parts of an endpoint of Strapi's data layer that are changed here. */
interface Endpoint {
  query(save: Save): unknown;
  invalidatesTags(result: unknown, error: unknown, save: Save): unknown[];
  onQueryStarted?(
    save: Save,
    lifecycle: { queryFulfilled: Promise<{ data: { meta?: { updatedAt?: string } } }> },
  ): Promise<void>;
  transformErrorResponse?(error: SaveError): SaveError;
}

function guard(endpoint: Endpoint): void {
  const { query, invalidatesTags } = endpoint;
  endpoint.query = (save): unknown =>
    query({ ...save, data: { ...save.data, updatedAt: openForm.basedOn } });
  endpoint.transformErrorResponse = (error): SaveError => openForm.explain?.(error) ?? error;

  // After a failed save Strapi would undo its optimistic update and read the record again. Either
  // resets the form, and with it whatever was typed.
  endpoint.invalidatesTags = (result, error, save): unknown[] =>
    error ? [] : invalidatesTags(result, error, save);
  endpoint.onQueryStarted = async (_, { queryFulfilled }): Promise<void> => {
    const saved = await queryFulfilled.catch(() => undefined);
    if (saved && openForm.basedOn) openForm.basedOn = saved.data.meta?.updatedAt;
  };
}

/** Makes the panel's saves carry the `updatedAt` that their form was filled from. */
export function guardSaves(app: Pick<StrapiApp, 'getPlugin'>): void {
  adminApi.enhanceEndpoints({
    endpoints: { updateDocument: guard, publishDocument: guard } as never,
  });
  // Of all places for a plugin, only the header is inside the form at every screen width.
  contentManagerOf(app).addDocumentHeaderAction([OpenFormWatcher]);
}
