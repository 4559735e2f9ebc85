import { addDays, dayIn } from '@mihenk/shared/dates';
import { bodyOf } from '../../harness/client';
import { unique } from '../../harness/samples';
import { addDraft } from './people';

/** The day so many after today, or before it, in the product's default time zone. */
export function inDays(days) {
  return addDays(dayIn('Europe/Istanbul'), days);
}

export function addItem(staff, organizationId, fields = {}) {
  const item = { organizationId, name: 'Örnek Vinç', serialNumber: unique('SN'), ...fields };
  return bodyOf(staff.post('/api/equipment', item));
}

export function getItem(client, id) {
  return bodyOf(client.get(`/api/equipment/${id}`));
}

/** Each of `items` is `{ equipmentId, result?, inspectionDate?, nextDueDate? }`: fit, and today. */
export function cover(staff, documentId, items, fields = {}) {
  return staff.put(`/api/documents/${documentId}/equipment`, {
    items: items.map((item) => ({ result: 'fit', inspectionDate: inDays(0), ...item })),
    ...fields,
  });
}

export async function addDraftOn(staff, organizationId, items, fields = {}) {
  const { id } = await addDraft(staff, organizationId, fields);
  await bodyOf(cover(staff, id, items));
  return bodyOf(staff.get(`/api/documents/${id}`));
}

export async function addReportOn(staff, organizationId, items, fields = {}) {
  const { id } = await addDraftOn(staff, organizationId, items, fields);
  return bodyOf(staff.post(`/api/documents/${id}/release`));
}
