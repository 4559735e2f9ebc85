import { Button, Group } from '@mantine/core';
import { documents, type Document } from '@mihenk/shared/contracts/documents';
import { hasDraftCorrection } from '@mihenk/shared/document-state';
import { ADMIN } from '@mihenk/shared/urls';
import { IconFileOff } from '@tabler/icons-react';
import type { ComponentType, ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { hasCode } from '../../api/api-error';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { Columns } from '../../ui/columns';
import { openDialog } from '../../ui/dialog/dialogs';
import { DownloadLink, OpenLink } from '../../ui/documents/file-links';
import { Preview } from '../../ui/documents/preview';
import { RevisionList } from '../../ui/documents/revision-list';
import { FindingsCard } from '../../ui/findings/staff/findings-card';
import { Loaded } from '../../ui/loaded';
import { MessageScreen } from '../../ui/message';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { PageActions } from './document-actions';
import { DownloadLog } from './download-log';
import { FactsCard } from './facts-card';
import { texts } from './texts';
import { VerificationCard } from './verification-card';
import { WithdrawForm } from './withdraw-form';

/** Says so whenever the customer has something other than what this page shows. */
function CustomersView({ document }: { document: Document }): ReactNode {
  const t = useTexts(texts);
  const {
    withdrawnAt,
    withdrawalReason: reason,
    revision,
    releasedRevision,
    isPersonal,
    customerId,
  } = document;
  if (releasedRevision === null) return <Notice tone="info">{t('note.unreleased')}</Notice>;
  if (withdrawnAt) {
    return (
      <Notice tone="warning">
        {t('note.withdrawn')} {document.isNameHidden && t('note.nameHidden')}
        {reason && <div>{t('note.reason', { reason })}</div>}
      </Notice>
    );
  }
  if (isPersonal && customerId === null) return <Notice tone="warning">{t('readerGone')}</Notice>;
  return (
    hasDraftCorrection(document) && (
      <Notice tone="info">{t('note.correction', { revision, released: releasedRevision })}</Notice>
    )
  );
}

function FileCard({ document }: { document: Document }): ReactNode {
  const t = useTexts(texts);
  return (
    <Card
      flush
      title={t('preview')}
      aside={
        <Group gap={4} my={-5}>
          <OpenLink file={document} iconOnly />
          <DownloadLink file={document} iconOnly />
        </Group>
      }
    >
      <Preview file={document}>
        <Group justify="center" gap="xs">
          <OpenLink file={document} />
          <DownloadLink file={document} />
        </Group>
      </Preview>
    </Card>
  );
}

function Revisions({ document }: { document: Document }): ReactNode {
  const t = useTexts(texts);
  const withdraw = (revision: number): void =>
    openDialog({
      title: t('withdrawRevision.title', { revision }),
      render: (close) => <WithdrawForm document={document} revision={revision} onDone={close} />,
    });
  return (
    <RevisionList
      document={document}
      actions={({ state, revision }) =>
        state === 'superseded' && (
          <Button
            size="xs"
            variant="default"
            aria-label={t('withdrawRevision.named', { revision })}
            onClick={() => withdraw(revision)}
          >
            {t('withdrawRevision.action')}
          </Button>
        )
      }
    />
  );
}

interface DocumentScreenProps {
  /** The equipment that it covers. */
  Coverage: ComponentType<{ document: Document }>;
}

export function DocumentScreen({ Coverage }: DocumentScreenProps): ReactNode {
  const t = useTexts(texts);
  const { id = '' } = useParams();
  const query = useApi(documents.get, { params: { id } });
  if (hasCode(query.error, 'not_found')) {
    return (
      <MessageScreen icon={IconFileOff} title={t('notFound')} text={t('notFoundText')}>
        <Button component={Link} to={ADMIN.documents} variant="default">
          {t('toList')}
        </Button>
      </MessageScreen>
    );
  }
  return (
    <Loaded query={query}>
      {(document) => (
        <Page
          key={id}
          title={document.name}
          back={{ to: ADMIN.documents, label: t('toList') }}
          actions={<PageActions document={document} />}
        >
          <CustomersView document={document} />
          <Columns
            side={
              <>
                <FactsCard document={document} />
                {document.sha256 && <VerificationCard document={document} />}
              </>
            }
          >
            {/* Until there is a file, the QR code is what one comes for. */}
            {document.sha256 ? (
              <FileCard document={document} />
            ) : (
              <VerificationCard document={document} />
            )}
            <Coverage document={document} />
            <FindingsCard documentId={id} />
            <Revisions document={document} />
            <DownloadLog id={id} />
          </Columns>
        </Page>
      )}
    </Loaded>
  );
}
