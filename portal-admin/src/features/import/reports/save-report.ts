import { documents, type Document } from '@mihenk/shared/contracts/documents';
import { inspections } from '@mihenk/shared/contracts/inspections';
import { request, type Transfer } from '../../../api/client';
import { matchFiles } from './match-files';
import { coveredIds, type Report } from './report';

const getDocument = (id: string): Promise<Document> => request(documents.get, { params: { id } });

/** Uploads the file, unless it is there already. */
export async function storeFile(
  organizationId: string,
  { file, match, documentId, failure, reportNumber }: Report,
  transfer: Transfer,
): Promise<Document> {
  if (documentId) return getDocument(documentId);
  // An upload can arrive although its answer is lost.
  const known = failure
    ? (await matchFiles(organizationId, [file]))[0]?.[1].document
    : match.document;
  if (known?.file === 'same') return getDocument(known.id);
  // Another file of this folder may have been given to the draft meanwhile.
  if (known?.file === 'waiting' && !(await getDocument(known.id)).sha256)
    return request(documents.putFile, { params: { id: known.id }, file, ...transfer });
  const form = { organizationId, type: 'report', reportNumber } as const;
  return request(documents.create, { form, file, ...transfer });
}

/** What the document said before stays as it is. Gives its new `updatedAt`. */
export async function attachItems(id: string, report: Report): Promise<string> {
  const { items, match, result, date } = report;
  const params = { id };
  const coverage = await request(inspections.ofReport, { params });
  const isChosen = (equipmentId: string): boolean => items.some((item) => item.id === equipmentId);
  const isOld = match.document?.id === id;
  const kept = coverage.items.filter(({ equipmentId, isFrozen }) =>
    isOld ? isChosen(equipmentId) || !coveredIds(match).includes(equipmentId) : isFrozen,
  );
  const added = items
    .filter((item) => !kept.some(({ equipmentId }) => equipmentId === item.id))
    .map((item) => ({ equipmentId: item.id, result, inspectionDate: date }));
  const body = { items: [...kept, ...added], updatedAt: coverage.updatedAt };
  return (await request(inspections.setOfReport, { params, body })).updatedAt;
}
