import { Button } from '@mantine/core';
import { profile } from '@mihenk/shared/contracts/profile';
import { IconDevices } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Badge } from '../../ui/badge';
import { TwoLines } from '../../ui/list/data-table';
import { ListView } from '../../ui/list/list-view';
import { useList } from '../../ui/list/use-list';
import { report } from '../../ui/notify';
import { deviceName } from './device-name';
import { texts } from './texts';

export function Sessions(): ReactNode {
  const t = useTexts(texts);
  const { dateTime } = useFormat();
  const list = useList(profile.listSessions);
  return (
    <ListView
      list={list}
      label={t('sessions')}
      titled
      aside={
        (list.query.data?.total ?? 0) > 1 && (
          <Button
            size="xs"
            variant="default"
            onClick={() => report(send(profile.endOtherSessions), t('othersEnded'))}
          >
            {t('endOthers')}
          </Button>
        )
      }
      empty={{ icon: IconDevices, title: t('noSessions') }}
      columns={[
        {
          header: t('device'),
          cell: ({ userAgent, address, isCurrent }) => (
            <TwoLines below={address}>
              <span>{deviceName(userAgent) || t('unknownDevice')}</span>
              {isCurrent && <Badge tone="success">{t('thisSession')}</Badge>}
            </TwoLines>
          ),
        },
        { header: t('signedInAt'), compact: true, cell: ({ createdAt }) => dateTime(createdAt) },
        { header: t('lastSeenAt'), compact: true, cell: ({ lastSeenAt }) => dateTime(lastSeenAt) },
      ]}
      actions={({ id, isCurrent }) =>
        !isCurrent && (
          <Button
            size="xs"
            variant="default"
            onClick={() => report(send(profile.endSession, { params: { id } }), t('sessionEnded'))}
          >
            {t('endSession')}
          </Button>
        )
      }
    />
  );
}
