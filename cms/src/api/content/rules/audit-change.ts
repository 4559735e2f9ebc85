import { isList } from '@mihenk/shared/content/attributes';
import type { Descriptor } from '@mihenk/shared/content/descriptor';
import { recordAudit } from '../../audit/record-audit';
import { changedFields, publishesChanges } from '../store/records';
import type { StoredRecord } from '../store/rows';

/** Records what came of a change, however many rows it took. A save that changed nothing is not one. */
export async function auditChange(
  descriptor: Descriptor,
  before: StoredRecord | undefined,
  after: StoredRecord | undefined,
): Promise<void> {
  const row = (after ?? before)?.edited.tr;
  if (!row) return;
  const fields = before && after ? changedFields(descriptor, before.edited, after.edited) : [];
  if (!isList(descriptor)) {
    if (fields.length > 0)
      await recordAudit('settings.updated', descriptor.model, {
        title: descriptor.label.tr,
        fields,
      });
    return;
  }

  const id = row.documentId;
  const details = { list: descriptor.name, title: String(row[descriptor.titleField]) };
  if (!after) return recordAudit('content.deleted', id, details);
  if (!before) await recordAudit('content.created', id, details);
  if (fields.length > 0) await recordAudit('content.updated', id, { ...details, fields });

  if (!after.live) {
    if (before?.live) await recordAudit('content.unpublished', id, details);
  } else if (!before?.live || publishesChanges(descriptor, before, after)) {
    await recordAudit('content.published', id, details);
  }
}
