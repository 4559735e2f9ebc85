import { randomInt, randomUUID } from 'node:crypto';
import type { Received } from '@mihenk/shared/contracts/contract';
import type { Document, documents } from '@mihenk/shared/contracts/documents';
import { Refusal } from '@mihenk/shared/errors';
import { isUniqueViolation, table, transaction } from '../../../db/database';
import { searchText } from '../../../db/listing';
import { now } from '../../../db/time';
import type { Upload } from '../../../http/read-form';
import type { Actor } from '../../../runtime/request-context';
import { keepFile } from '../../../storage/private-files';
import { recordAudit } from '../../audit/record-audit';
import { requireOrganization } from '../../organization/organizations';
import { inspectDocumentFile, type FileColumns } from '../document-file';
import { getDocument } from '../documents';

type Form = Received<typeof documents.create, 'form'>;

/** No letter that could be taken for another, since people copy the code from paper. */
const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 20;

function verificationCode(): string {
  return Array.from(
    { length: CODE_LENGTH },
    () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)],
  ).join('');
}

function likelyType(file: FileColumns | undefined): Document['type'] {
  const kind = file?.mime_type.split('/')[0];
  return kind === 'image' || kind === 'video' ? kind : 'report';
}

async function insertDraft(
  actor: Actor,
  form: Form,
  file?: FileColumns & { file_key: string },
): Promise<Document> {
  const { organizationId, customerId, reportNumber } = form;
  const name = form.name ?? file?.file_name ?? reportNumber;
  if (!name) throw Refusal.at('name', 'document_unnamed');
  await requireOrganization(organizationId);
  if (
    customerId &&
    !(await table('accounts').where({ id: customerId, organization_id: organizationId }).first())
  ) {
    throw Refusal.at('customerId', 'customer_elsewhere');
  }

  const id = randomUUID();
  const createdAt = now();
  await table('documents').insert({
    id,
    organization_id: organizationId,
    customer_id: customerId ?? null,
    is_personal: Boolean(customerId),
    name,
    description: form.description ?? null,
    type: form.type ?? likelyType(file),
    method: form.method ?? null,
    status: 'draft',
    newest_revision: 1,
    search_text: searchText(name, reportNumber, form.description),
    created_by: actor.id,
    created_at: createdAt,
    updated_at: createdAt,
  });
  await table('document_revisions')
    .insert({
      document_id: id,
      revision: 1,
      report_number: reportNumber ?? null,
      verification_code: verificationCode(),
      created_at: createdAt,
      ...file,
    })
    .catch((error: unknown) => {
      throw isUniqueViolation(error) ? Refusal.at('reportNumber', 'report_number_taken') : error;
    });
  await recordAudit('document.created', id);
  return getDocument(actor, id);
}

export async function createDocument(
  actor: Actor,
  form: Form,
  upload: Upload | undefined,
): Promise<Document> {
  if (!upload) return transaction(() => insertDraft(actor, form));
  const file = await inspectDocumentFile(upload);
  return keepFile(upload, (key) => insertDraft(actor, form, { ...file, file_key: key }));
}
