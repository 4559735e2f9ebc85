import { Anchor, Button, Group, NativeSelect, Text } from '@mantine/core';
import {
  documents,
  type Document,
  type DocumentFilters as Fields,
} from '@mihenk/shared/contracts/documents';
import { IconFileText } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { send, useApi } from '../../api/queries';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Badge } from '../../ui/badge';
import { useDocumentColumns } from '../../ui/documents/document-columns';
import { DocumentFilters } from '../../ui/documents/document-filters';
import { DownloadLink, OpenLink } from '../../ui/documents/file-links';
import { SelectableTable } from '../../ui/documents/selectable-table';
import { useSelection } from '../../ui/list/use-selection';
import { TwoLines } from '../../ui/list/data-table';
import { ListFrame } from '../../ui/list/list-view';
import type { List } from '../../ui/list/use-list';
import { report } from '../../ui/notify';
import { useDocumentLink } from './linked-document';
import classes from './portal.module.css';
import { texts } from './texts';
import { WithdrawnTable } from './withdrawn-table';

interface ListProps {
  list: List<Document, keyof Fields>;
}

function ShelfFilter({ list }: ListProps): ReactNode {
  const t = useTexts(texts);
  const { status, isNew } = list.filters;
  const current = isNew === 'true' ? 'new' : '';
  return (
    <NativeSelect
      aria-label={t('status')}
      data={[
        { value: '', label: t('current') },
        { value: 'new', label: t('unopened') },
        { value: 'archived', label: t('archive') },
        { value: 'suspended', label: t('withdrawnOnes') },
      ]}
      value={status === 'archived' || status === 'suspended' ? status : current}
      onChange={({ target: { value } }) =>
        list.setFilters({
          status: value === 'archived' || value === 'suspended' ? value : null,
          isNew: value === 'new' ? 'true' : null,
        })
      }
    />
  );
}

function Name({ document }: { document: Document }): ReactNode {
  const t = useTexts(texts);
  const { fileSize } = useFormat();
  const { name, description, projectCode, isNew, isPersonal } = document;
  const link = useDocumentLink(document.id);
  const below = (
    <>
      {description && (
        <Text inherit lineClamp={2}>
          {description}
        </Text>
      )}
      {[projectCode, fileSize(document.fileSize ?? 0)].filter(Boolean).join(' · ')}
    </>
  );
  return (
    <TwoLines below={below}>
      <span>
        <Anchor component={Link} fw={500} mr={4} {...link}>
          {name}
        </Anchor>{' '}
        {isNew && <Badge tone="info">{t('new')}</Badge>}{' '}
        {isPersonal && <Badge>{t('onlyYou')}</Badge>}
      </span>
    </TwoLines>
  );
}

export function ReleasedDocuments({ list }: ListProps): ReactNode {
  const t = useTexts(texts);
  const format = useFormat();
  const selection = useSelection(list);
  const { nameHeader, number, kind } = useDocumentColumns();
  const { new: unopened = 0, suspended = 0 } = useApi(documents.counts).data ?? {};
  const showsWithdrawn = list.filters.status === 'suspended';
  const count = list.query.data?.total;
  return (
    <ListFrame
      list={list}
      title={t('documents')}
      aside={
        <Group gap="md">
          {suspended > 0 && !showsWithdrawn && (
            <Anchor
              component="button"
              c="red.9"
              onClick={() => list.setFilters({ status: 'suspended', isNew: null })}
            >
              {t('withdrawnCount', { count: suspended })}
            </Anchor>
          )}
          {count !== undefined && (
            <Text c="dimmed">{t('documentCount', { count, total: format.number(count) })}</Text>
          )}
        </Group>
      }
      filters={
        <DocumentFilters list={list}>
          <ShelfFilter list={list} />
        </DocumentFilters>
      }
      empty={{ icon: IconFileText, title: t('none'), text: t('noneText') }}
      notFound={Object.keys(list.filters).join() === 'projectId' ? t('noneInProject') : undefined}
    >
      {(items) =>
        showsWithdrawn ? (
          <WithdrawnTable documents={items} />
        ) : (
          <div className={classes.documents}>
            <SelectableTable
              list={list}
              selection={selection}
              label={t('documents')}
              columns={[
                { header: nameHeader, cell: (document) => <Name document={document} /> },
                number,
                kind,
                {
                  header: t('releasedAt'),
                  compact: true,
                  cell: ({ releasedAt }) => releasedAt && format.date(releasedAt),
                },
              ]}
              actions={(document) => (
                <>
                  <OpenLink file={document} iconOnly />
                  <DownloadLink file={document} iconOnly />
                </>
              )}
            >
              {unopened > 0 && selection.chosen.length === 0 && (
                <Button
                  size="xs"
                  variant="subtle"
                  onClick={() => report(send(documents.markSeen, { body: {} }), t('markedSeen'))}
                >
                  {t('markSeen')}
                </Button>
              )}
            </SelectableTable>
          </div>
        )
      }
    </ListFrame>
  );
}
