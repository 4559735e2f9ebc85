import { createHash, randomUUID } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Received } from '@mihenk/shared/contracts/contract';
import type { documents } from '@mihenk/shared/contracts/documents';
import { getDocument } from '../api/document/documents';
import { markSeen } from '../api/document/new-marks';
import { changeStatus } from '../api/document/operations/change-status';
import { createDocument } from '../api/document/operations/create-document';
import { releaseDocument } from '../api/document/operations/release-document';
import { replaceFile } from '../api/document/operations/replace-file';
import { reviseDocument } from '../api/document/operations/revise-document';
import { withdrawDocument } from '../api/document/operations/withdraw-document';
import { table } from '../db/database';
import { daysAgo } from '../db/time';
import type { Upload } from '../http/read-form';
import { dataPath, productPath } from '../runtime/current-config';
import type { People } from './accounts';
import type { Company } from './company';
import { once } from './once';
import { daysSince, type Work } from './projects';
import { reportPdf } from './report-pdf';
import { REPORTS, type SampleReport } from './report-samples';

async function uploadOf(name: string, bytes: Buffer): Promise<Upload> {
  const file = path.join(dataPath('temporary'), randomUUID());
  await writeFile(file, bytes, { mode: 0o600, flush: true });
  return {
    path: file,
    name,
    size: bytes.length,
    sha256: createHash('sha256').update(bytes).digest('hex'),
  };
}

export async function drawingUpload(): Promise<Upload> {
  const bytes = await readFile(productPath('cms/dist/samples/weld-imperfections.png'));
  return uploadOf('Kaynak süreksizlikleri.png', bytes);
}

export async function playOut(
  id: string,
  { steps, findings }: Pick<SampleReport, 'steps' | 'findings'>,
  { manager, customer }: People,
): Promise<void> {
  for (const step of steps) {
    if (typeof step === 'object') await reviseDocument(manager, id, { reason: step.revise });
    else if (step === 'release') await releaseDocument(manager, id);
    else if (step === 'suspend') await withdrawDocument(manager, id);
    else if (step === 'read') await markSeen(customer, [id]);
    else if (step === 'sign') {
      const draft = await getDocument(manager, id);
      const name = `${draft.reportNumber} Rev ${draft.revision}.pdf`;
      await replaceFile(manager, id, await uploadOf(name, reportPdf(draft, findings)));
    } else await changeStatus(manager, id, step);
  }
}

/** Files cannot be stored within a transaction, so a start that is cut off may leave one draft. */
export async function addDocument(
  { organizationId }: Company,
  { manager }: People,
  key: string,
  fields: Omit<Received<typeof documents.create, 'form'>, 'organizationId'>,
  finish: (id: string) => Promise<unknown>,
): Promise<void> {
  let addedId: string | undefined;
  await once(`document ${key}`, async () => {
    addedId = (await createDocument(manager, { ...fields, organizationId })).id;
  });
  if (addedId) await finish(addedId);
}

export async function idOfReport(reportNumber: string): Promise<string | undefined> {
  return (await table('document_revisions').where({ report_number: reportNumber }).first())
    ?.document_id;
}

export async function addReports(company: Company, people: People, work: Work): Promise<void> {
  const { manager } = people;
  const drawing = {
    name: 'Kaynak süreksizlikleri şeması (örnek)',
    type: 'image',
    jobId: work.jobs.shell,
  } as const;
  await daysAgo(daysSince('shell'), () =>
    addDocument(company, people, 'drawing', drawing, async (id) => {
      await replaceFile(manager, id, await drawingUpload());
      await releaseDocument(manager, id);
    }),
  );
  for (const report of REPORTS) {
    const { name, reportNumber, type, method, job } = report;
    await daysAgo(daysSince(job), () =>
      addDocument(
        company,
        people,
        reportNumber,
        { name, reportNumber, type, method, jobId: work.jobs[job] },
        (id) => playOut(id, report, people),
      ),
    );
  }
}
