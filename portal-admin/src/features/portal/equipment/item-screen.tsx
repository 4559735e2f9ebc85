import { Button } from '@mantine/core';
import { equipment, type Equipment } from '@mihenk/shared/contracts/equipment';
import { PORTAL } from '@mihenk/shared/urls';
import { IconCrane } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { hasCode } from '../../../api/api-error';
import { useApi } from '../../../api/queries';
import { useTexts } from '../../../locales/use-texts';
import { Columns } from '../../../ui/columns';
import { ItemFacts } from '../../../ui/equipment/item-facts';
import { ReportHistory } from '../../../ui/equipment/report-history';
import { Standing } from '../../../ui/equipment/standing';
import { FindingsFrame } from '../../../ui/findings/findings-frame';
import { Loaded } from '../../../ui/loaded';
import { MessageScreen } from '../../../ui/message';
import { Notice } from '../../../ui/notice';
import { Page } from '../../../ui/page';
import { usePortalLink } from '../../../ui/use-viewed-company';
import { CustomerFindings } from '../findings/customer-findings';
import { texts as findingTexts } from '../findings/texts';
import { DocumentLink, LinkedDocument } from '../linked-document';
import { CurrentReportButton } from './current-report';
import { RequestButton } from './request-button';
import { texts } from './texts';

function Item({ item }: { item: Equipment }): ReactNode {
  const t = useTexts(texts);
  const ofFindings = useTexts(findingTexts);
  const linkTo = usePortalLink();
  const { id, state } = item;
  return (
    <Page
      title={item.name}
      description={[item.serialNumber, item.site].filter(Boolean).join(' · ')}
      back={{ to: linkTo(PORTAL.equipment), label: t('toList') }}
      actions={state !== 'retired' && <RequestButton items={[item]} variant="default" />}
    >
      <LinkedDocument />
      {state === 'unfit' && <Notice tone="warning">{t('unfit')}</Notice>}
      <Columns side={<ItemFacts item={item} />}>
        <Standing item={item}>
          <CurrentReportButton item={item} />
        </Standing>
        <FindingsFrame owner={{ equipmentId: id }} emptyText={ofFindings('noneOnItem')}>
          {(findings) => <CustomerFindings items={findings} ofOneItem />}
        </FindingsFrame>
        <ReportHistory
          equipmentId={id}
          link={(report) => (
            <DocumentLink id={report.documentId}>{report.documentName}</DocumentLink>
          )}
        />
      </Columns>
    </Page>
  );
}

export default function ItemScreen(): ReactNode {
  const t = useTexts(texts);
  const linkTo = usePortalLink();
  const { id = '' } = useParams();
  const query = useApi(equipment.get, { params: { id } });
  if (hasCode(query.error, 'not_found')) {
    return (
      <MessageScreen icon={IconCrane} title={t('unknown')} text={t('unknownText')}>
        <Button component={Link} to={linkTo(PORTAL.equipment)} variant="default">
          {t('toList')}
        </Button>
      </MessageScreen>
    );
  }
  return <Loaded query={query}>{(item) => <Item key={item.id} item={item} />}</Loaded>;
}
