import { Anchor, Button, Group } from '@mantine/core';
import { documents } from '@mihenk/shared/contracts/documents';
import { ADMIN } from '@mihenk/shared/urls';
import { IconFileText, IconUpload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useTexts } from '../../locales/use-texts';
import { createPath } from '../create-button';
import { ListView } from '../list/list-view';
import { useList } from '../list/use-list';
import { useStaffColumns } from './staff/columns';
import { texts } from './staff/texts';

type Owner = { organizationId: string } | { organizationId: string; projectId: string };

const PAGE_SIZE = 10;

/** The documents screen, with its upload form open and filled in for this owner. */
function uploadPath(owner: Owner): string {
  return createPath(ADMIN.documents, owner);
}

/** For the page of an organization or a project. It leaves the URL to that page. */
export function DocumentList({ filter }: { filter: Owner }): ReactNode {
  const t = useTexts(texts);
  const list = useList(documents.list, {
    fixed: { ...filter, pageSize: PAGE_SIZE },
    inDialog: true,
  });
  const { name, number, status, date } = useStaffColumns();
  return (
    <ListView
      list={list}
      label={t('documents')}
      titled
      aside={
        <Group gap="md">
          <Anchor component={Link} to={`${ADMIN.documents}?${new URLSearchParams(filter)}`}>
            {t('seeAll')}
          </Anchor>
          <Button
            component={Link}
            to={uploadPath(filter)}
            size="xs"
            variant="default"
            leftSection={<IconUpload size={16} />}
          >
            {t('upload')}
          </Button>
        </Group>
      }
      empty={{ icon: IconFileText, title: t('none') }}
      columns={[name, number, status, date]}
    />
  );
}
