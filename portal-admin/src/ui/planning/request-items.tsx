import { Anchor } from '@mantine/core';
import { planning } from '@mihenk/shared/contracts/planning';
import { ADMIN } from '@mihenk/shared/urls';
import { IconCrane } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useTexts } from '../../locales/use-texts';
import { ListView } from '../list/list-view';
import { useList } from '../list/use-list';
import { useDueColumns } from './due-columns';
import { texts } from './texts';

/** What a customer asked to have inspected, and which of it already has a job. */
export function RequestItems({ requestId }: { requestId: string }): ReactNode {
  const t = useTexts(texts);
  const list = useList(planning.items, { fixed: { requestId, pageSize: 10 }, inDialog: true });
  const columns = useDueColumns({ withSite: true });
  return (
    <ListView
      list={list}
      label={t('equipment')}
      titled
      aside={
        <Anchor component={Link} to={`${ADMIN.equipment}?requestId=${requestId}`}>
          {t('inRegister')}
        </Anchor>
      }
      empty={{ icon: IconCrane, title: t('noResults') }}
      columns={Object.values(columns)}
    />
  );
}
