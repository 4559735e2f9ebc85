import { Button } from '@mantine/core';
import { requests, type InboxRequest } from '@mihenk/shared/contracts/requests';
import { headlineOf } from '@mihenk/shared/request-text';
import { ADMIN } from '@mihenk/shared/urls';
import { IconInbox } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useLocation, useParams } from 'react-router-dom';
import { hasCode } from '../../api/api-error';
import { useApi } from '../../api/queries';
import { useFormat } from '../../locales/format';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { ConvertButton } from '../../ui/convert/convert-button';
import { Loaded } from '../../ui/loaded';
import { MessageScreen } from '../../ui/message';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { RequestItems } from '../../ui/planning/request-items';
import { Composer } from './composer';
import { ContentCard } from './content-card';
import { HandlingCard } from './handling-card';
import { OthersCard, ResultCard } from './related-cards';
import classes from './requests.module.css';
import { SenderCard } from './sender-card';
import { texts } from './texts';
import { TimelineCard } from './timeline-card';

const POLL_MS = 30_000;

function RequestPage({ request }: { request: InboxRequest }): ReactNode {
  const t = useTexts(texts);
  const format = useFormat();
  const { sender, company } = headlineOf(request, useLanguage());
  const list = useLocation().state as { search?: string } | null;
  const isSpam = request.state === 'spam';
  return (
    <Page
      title={company || sender}
      description={`${request.reference} · ${format.dateTime(request.createdAt)}`}
      back={{ to: ADMIN.requests + (list?.search ?? ''), label: t('backToList') }}
      actions={!isSpam && <ConvertButton requestId={request.id} />}
    >
      {isSpam && <Notice tone="warning">{t('isSpam')}</Notice>}
      <div className={classes.layout}>
        <div>
          <ContentCard request={request} />
          {request.kind === 'visit' && Boolean(request.equipment?.length) && (
            <RequestItems requestId={request.id} />
          )}
        </div>
        <div className={classes.side}>
          <ResultCard id={request.id} />
          <HandlingCard request={request} />
          <SenderCard request={request} />
          <OthersCard request={request} />
        </div>
        <div>
          <Composer request={request} />
          <TimelineCard request={request} />
        </div>
      </div>
    </Page>
  );
}

export default function RequestScreen(): ReactNode {
  const t = useTexts(texts);
  const { id = '' } = useParams();
  const request = useApi(requests.get, { params: { id } }, { refetchInterval: POLL_MS });
  if (hasCode(request.error, 'not_found')) {
    return (
      <MessageScreen icon={IconInbox} title={t('gone')} text={t('goneText')}>
        <Button component={Link} to={ADMIN.requests} variant="default">
          {t('backToList')}
        </Button>
      </MessageScreen>
    );
  }
  return <Loaded query={request}>{(data) => <RequestPage key={data.id} request={data} />}</Loaded>;
}
