import type { Document } from '@mihenk/shared/contracts/documents';
import { jobs } from '@mihenk/shared/contracts/jobs';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { StatusBadges } from '../../ui/documents/staff/columns';
import { useDocumentFacts } from '../../ui/documents/use-document-facts';
import { Facts } from '../../ui/facts';
import { RecordLink } from '../../ui/record-link';
import { texts } from './texts';

export function FactsCard({ document }: { document: Document }): ReactNode {
  const t = useTexts(texts);
  const { dateTime } = useFormat();
  const facts = useDocumentFacts(document);
  const { organizationId, projectId, jobId, isPersonal, customerName } = document;
  const job = useApi(jobs.get, { params: { id: jobId ?? '' } }, { enabled: jobId !== null }).data;
  return (
    <Card title={t('details')} aside={<StatusBadges document={document} />}>
      <Facts
        facts={[
          [
            t('organization'),
            <RecordLink list="organizations" id={organizationId}>
              {document.organizationName}
            </RecordLink>,
          ],
          [
            t('project'),
            projectId && (
              <RecordLink list="projects" id={projectId}>
                {document.projectCode} · {document.projectName}
              </RecordLink>
            ),
          ],
          [t('job'), job?.title],
          [
            t('customer'),
            isPersonal
              ? t('onlyFor', { name: customerName ?? t('deletedAccount') })
              : t('wholeCompany'),
          ],
          ...facts,
          [t('uploadedBy'), document.uploadedByName],
          [t('createdAt'), dateTime(document.createdAt)],
          [t('updatedAt'), dateTime(document.updatedAt)],
        ]}
      />
    </Card>
  );
}
