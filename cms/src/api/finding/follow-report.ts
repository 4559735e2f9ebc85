import { table } from '../../db/database';

/**
 * Called in the transaction that moves a draft to another company or changes a report's items.
 * A finding whose item has left the report stays, as one about the whole report.
 */
export async function followReport(documentId: string): Promise<void> {
  const report = await table('documents').where({ id: documentId }).first('organization_id');
  if (!report) return;
  const ofReport = { document_id: documentId };
  await table('findings').where(ofReport).update({ organization_id: report.organization_id });
  await table('findings')
    .where(ofReport)
    .whereNotIn('equipment_id', table('inspections').where(ofReport).select('equipment_id'))
    .update({ equipment_id: null });
}
