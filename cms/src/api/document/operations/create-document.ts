import { randomUUID } from 'node:crypto';
import type { Received } from '@mihenk/shared/contracts/contract';
import type { Document, documents } from '@mihenk/shared/contracts/documents';
import { Refusal } from '@mihenk/shared/errors';
import { table } from '../../../db/database';
import { searchText } from '../../../db/listing';
import { storeOnce } from '../../../db/store-once';
import { now } from '../../../db/time';
import type { Upload } from '../../../http/read-form';
import type { Actor } from '../../../runtime/request-context';
import { discardFile } from '../../../storage/private-files';
import { recordAudit } from '../../audit/record-audit';
import { withDocumentFile, type FileColumns } from '../document-file';
import { checkPlace } from '../document-place';
import { getDocument } from '../documents';
import { claimNumber } from '../report-number';
import { insertRevision } from '../revisions';

function likelyType(file: FileColumns | undefined): Document['type'] {
  const kind = file?.mime_type.split('/')[0];
  return kind === 'image' || kind === 'video' ? kind : 'report';
}

type Form = Received<typeof documents.create, 'form'>;

async function insertDocument(actor: Actor, form: Form, file?: FileColumns): Promise<string> {
  const { reportNumber = null, description = null } = form;
  const name = form.name ?? file?.file_name ?? reportNumber;
  if (!name) throw Refusal.at('name', 'document_unnamed');
  const place = await checkPlace({
    organization_id: form.organizationId,
    project_id: form.projectId ?? null,
    job_id: form.jobId ?? null,
    customer_id: form.customerId ?? null,
  });

  const id = randomUUID();
  const createdAt = now();
  await table('documents').insert({
    id,
    ...place,
    is_personal: place.customer_id !== null,
    name,
    description,
    type: form.type ?? likelyType(file),
    method: form.method ?? null,
    status: 'draft',
    number_key: await claimNumber({ id, ...place }, reportNumber),
    newest_revision: 1,
    search_text: searchText(name, reportNumber, description),
    created_by: actor.id,
    created_at: createdAt,
    updated_at: createdAt,
  });
  await insertRevision(actor, {
    document_id: id,
    revision: 1,
    report_number: reportNumber,
    ...file,
  });
  await recordAudit('document.created', id);
  return id;
}

export function createDocument(actor: Actor, form: Form, upload?: Upload): Promise<Document> {
  const sent = { ...form, file: upload && [upload.name, upload.sha256] };
  return withDocumentFile(upload, async (file) => {
    const { id, isRepeat } = await storeOnce({ actor, operation: 'document', sent }, () =>
      insertDocument(actor, form, file),
    );
    if (isRepeat && file) await discardFile(file.file_key);
    return getDocument(actor, id);
  });
}
