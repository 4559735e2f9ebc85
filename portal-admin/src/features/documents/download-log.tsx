import { documents } from '@mihenk/shared/contracts/documents';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Badge } from '../../ui/badge';
import { TwoLines } from '../../ui/list/data-table';
import { ListView } from '../../ui/list/list-view';
import { useList } from '../../ui/list/use-list';
import { texts } from './texts';

const PAGE_SIZE = 10;

export function DownloadLog({ id }: { id: string }): ReactNode {
  const t = useTexts(texts);
  const { dateTime } = useFormat();
  const list = useList(documents.downloads, {
    params: { id },
    fixed: { pageSize: PAGE_SIZE },
    inDialog: true,
  });
  return (
    <ListView
      list={list}
      label={t('downloads')}
      titled
      empty={{ icon: IconDownload, title: t('noDownloads') }}
      columns={[
        {
          header: t('who'),
          cell: ({ fullName, email, isStaff }) => (
            <TwoLines below={email}>
              <span>{fullName ?? t('deletedAccount')}</span>
              {isStaff && <Badge>{t('staff')}</Badge>}
            </TwoLines>
          ),
        },
        { header: t('how'), compact: true, cell: ({ kind }) => t(`how.${kind}`) },
        { header: t('revision'), compact: true, cell: ({ revision }) => revision },
        { header: t('when'), compact: true, cell: ({ createdAt }) => dateTime(createdAt) },
      ]}
    />
  );
}
