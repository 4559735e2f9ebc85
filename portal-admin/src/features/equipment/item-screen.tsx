import { Button } from '@mantine/core';
import { equipment, type Equipment } from '@mihenk/shared/contracts/equipment';
import { planning } from '@mihenk/shared/contracts/planning';
import { ADMIN } from '@mihenk/shared/urls';
import { IconCalendarPlus, IconCrane, IconPencil } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { hasCode } from '../../api/api-error';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { Columns } from '../../ui/columns';
import { openDialog } from '../../ui/dialog/dialogs';
import { ItemFacts } from '../../ui/equipment/item-facts';
import { itemLabel } from '../../ui/equipment/item-label';
import { ReportHistory } from '../../ui/equipment/report-history';
import { Standing } from '../../ui/equipment/standing';
import { FindingsCard } from '../../ui/findings/staff/findings-card';
import { RowMenu } from '../../ui/list/row-menu';
import { Loaded } from '../../ui/loaded';
import { MessageScreen } from '../../ui/message';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { PlannedJob } from '../../ui/planning/due-columns';
import { RecordLink } from '../../ui/record-link';
import { Plan } from './due/plan';
import { texts as dueTexts } from './due/texts';
import { LabelCard } from './labels/label-card';
import { texts } from './texts';
import { useItemActions } from './use-item-actions';

function Actions({ item }: { item: Equipment }): ReactNode {
  const navigate = useNavigate();
  const { edit, label, status, remove } = useItemActions(item, () =>
    navigate(ADMIN.equipment, { replace: true }),
  );
  return (
    <>
      <Button variant="default" leftSection={<IconPencil size={16} />} onClick={edit.run}>
        {edit.label}
      </Button>
      <RowMenu name={itemLabel(item)} actions={[label, status, remove]} />
    </>
  );
}

function Outlook({ item }: { item: Equipment }): ReactNode {
  const t = useTexts(texts);
  const planTitle = useTexts(dueTexts)('plan');
  const due = useApi(planning.items, { query: { ids: item.id } }).data?.items ?? [];
  const job = due[0]?.job;
  const plan = (): void =>
    openDialog({
      title: planTitle,
      wide: true,
      render: (close) => (
        <Plan items={due} organizationName={item.organizationName} onDone={close} />
      ),
    });
  return (
    <>
      <Standing item={item}>
        {job === null && item.status === 'in-service' && (
          <Button leftSection={<IconCalendarPlus size={16} />} onClick={plan}>
            {planTitle}
          </Button>
        )}
      </Standing>
      {job && (
        <Notice tone="info">
          {t('plannedIn')} <PlannedJob job={job} />
        </Notice>
      )}
    </>
  );
}

function ItemPage({ item }: { item: Equipment }): ReactNode {
  const t = useTexts(texts);
  const owner = (
    <RecordLink list="organizations" id={item.organizationId}>
      {item.organizationName}
    </RecordLink>
  );
  return (
    <Page
      title={item.name}
      description={[item.serialNumber, item.organizationName].filter(Boolean).join(' · ')}
      back={{ to: ADMIN.equipment, label: t('toList') }}
      actions={<Actions item={item} />}
    >
      <Columns
        side={
          <>
            <ItemFacts item={item} more={[[t('organization'), owner]]} />
            <LabelCard equipmentId={item.id} />
          </>
        }
      >
        <Outlook item={item} />
        <ReportHistory
          equipmentId={item.id}
          link={({ documentId, documentName }) => (
            <RecordLink list="documents" id={documentId}>
              {documentName}
            </RecordLink>
          )}
        />
        <FindingsCard equipmentId={item.id} />
      </Columns>
    </Page>
  );
}

export default function ItemScreen(): ReactNode {
  const t = useTexts(texts);
  const { id = '' } = useParams();
  const query = useApi(equipment.get, { params: { id } });
  if (hasCode(query.error, 'not_found')) {
    return (
      <MessageScreen icon={IconCrane} title={t('notFound')} text={t('notFoundText')}>
        <Button component={Link} to={ADMIN.equipment} variant="default">
          {t('toList')}
        </Button>
      </MessageScreen>
    );
  }
  return <Loaded query={query}>{(item) => <ItemPage key={id} item={item} />}</Loaded>;
}
