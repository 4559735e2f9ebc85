import type { Modules } from '@strapi/strapi';
import { DESCRIPTORS, hasDrafts, isList, uidOf } from '@mihenk/shared/content/attributes';
import type { Descriptor } from '@mihenk/shared/content/descriptor';
import { Refusal } from '@mihenk/shared/errors';
import { documents, type DocumentParams, type Entries } from '../store/documents';
import { findOneStored, type Row, type StoredRecord } from '../store/rows';
import { cloneRecord } from './clone-record';
import { changeContent, type ContentChange } from './content-change';
import { rulesOf } from './list-rules';
import { forPanel } from './panel-error';
import { writeRow } from './write-row';

const READS = ['findMany', 'findFirst', 'findOne', 'count'];

interface Call {
  descriptor: Descriptor;
  action: string;
  params: DocumentParams;
  /** Hands the call on to Strapi, with these of its parameters changed. */
  proceed<Result>(changed: DocumentParams): Promise<Result>;
}

async function save(change: ContentChange, call: Call, stored?: StoredRecord): Promise<unknown> {
  const { descriptor, params } = call;
  const row = await writeRow(change, descriptor, params, stored?.edited, (data) =>
    call.proceed<Row>({ data, status: 'draft' }),
  );
  // Strapi would publish this one language, and past the middleware.
  if (params.status !== 'published' || !hasDrafts(descriptor)) return row;
  const { entries } = await documents(descriptor).publish({
    ...params,
    data: undefined,
    documentId: row.documentId,
  });
  return entries[0];
}

async function inBothLanguages(call: Call, { edited, live }: StoredRecord): Promise<Entries> {
  const { descriptor, action, params } = call;
  const { documentId } = edited.tr;
  if (action === 'delete' && !isList(descriptor)) throw new Refusal('settings_undeletable');
  // With no published version to go back to, Strapi would discard the record itself.
  if (action === 'discardDraft' && !live) return { documentId, entries: [] };
  if (action === 'publish') await rulesOf(descriptor).beforePublish?.(edited.tr);

  const { entries } = await call.proceed<Entries>({ locale: '*' });
  // A change of state must move `updatedAt` too. All rows get the same, or the panel would
  // report a newer draft.
  await strapi.db
    .query(uidOf(descriptor))
    .updateMany({ where: { documentId }, data: { updatedAt: new Date() } });

  const isAsked = ({ locale }: Row): number => Number(locale === (params.locale ?? 'tr'));
  return { documentId, entries: entries.toSorted((a, b) => isAsked(b) - isAsked(a)) };
}

async function applyRules(change: ContentChange, call: Call): Promise<unknown> {
  const { descriptor, action, params } = call;
  if (action === 'create') return save(change, call);

  const stored = await findOneStored(descriptor, params.documentId ?? '');
  if (!stored) throw new Refusal('not_found');
  if (action === 'clone') return cloneRecord(descriptor, params, stored.edited);
  change.touches(descriptor, stored.edited.tr.documentId, stored);
  return action === 'update' ? save(change, call, stored) : inBothLanguages(call, stored);
}

/** Every write to public content passes here, whether it comes from our API or from the panel. */
export const contentRules: Modules.Documents.Middleware.Middleware = async (context, next) => {
  const descriptor = DESCRIPTORS.find((candidate) => uidOf(candidate) === context.uid);
  if (!descriptor || READS.includes(context.action)) return next();

  const params = context.params as DocumentParams;
  const proceed = <Result>(changed: DocumentParams): Promise<Result> => {
    Object.assign(context, { params: { ...params, ...changed } });
    return next() as Promise<Result>;
  };
  try {
    const call = { descriptor, action: context.action, params, proceed };
    return (await changeContent((change) => applyRules(change, call))) as ReturnType<typeof next>;
  } catch (error) {
    throw forPanel(error);
  }
};
