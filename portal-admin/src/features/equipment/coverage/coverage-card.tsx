import { Anchor, Button, Stack, Text } from '@mantine/core';
import type { Document } from '@mihenk/shared/contracts/documents';
import { inspections } from '@mihenk/shared/contracts/inspections';
import { planning } from '@mihenk/shared/contracts/planning';
import { useState, type ReactNode } from 'react';
import { useApi } from '../../../api/queries';
import { useFormat } from '../../../locales/format';
import { useTexts } from '../../../locales/use-texts';
import { Card } from '../../../ui/card';
import { openDialog } from '../../../ui/dialog/dialogs';
import { DataTable } from '../../../ui/list/data-table';
import { Loaded } from '../../../ui/loaded';
import { Notice } from '../../../ui/notice';
import { useCoverageColumns } from './coverage-columns';
import { CoverageForm } from './coverage-form';
import { texts } from './texts';

const SHOWN_AT_FIRST = 8;

export function CoverageCard({ document }: { document: Document }): ReactNode {
  const t = useTexts(texts);
  const { day } = useFormat();
  const [isOpen, setOpen] = useState(false);
  const params = { id: document.id };
  const isDraft = document.revision !== document.releasedRevision;
  const query = useApi(inspections.ofReport, { params });
  const outlook = useApi(planning.outlook, { params }, { enabled: isDraft }).data?.items ?? [];
  const columns = useCoverageColumns(isDraft ? outlook : undefined);
  const coverage = query.data;
  const items = (coverage?.items ?? []).map((item) => ({ ...item, id: item.equipmentId }));
  const dropped = isDraft ? outlook.filter(({ isCovered }) => !isCovered) : [];
  const isFrozen = items.length > 0 && items.every((item) => item.isFrozen);

  const edit = coverage && (
    <Button
      size="xs"
      variant="default"
      onClick={() =>
        openDialog({
          title: t('title'),
          wide: 'page',
          render: (close) => (
            <CoverageForm document={document} coverage={coverage} onDone={close} />
          ),
        })
      }
    >
      {isFrozen ? t('addLater') : t(items.length > 0 ? 'editResults' : 'enter')}
    </Button>
  );

  return (
    <Card flush title={t('title')} description={isFrozen ? t('frozen') : undefined} aside={edit}>
      <Loaded query={query}>
        {() =>
          items.length === 0 ? (
            <Text c="dimmed" p="md">
              {t('none')}
            </Text>
          ) : (
            <DataTable
              label={t('title')}
              items={isOpen ? items : items.slice(0, SHOWN_AT_FIRST)}
              columns={columns}
            />
          )
        }
      </Loaded>
      {!isOpen && items.length > SHOWN_AT_FIRST && (
        <Anchor component="button" size="xs" px="md" py="xs" onClick={() => setOpen(true)}>
          {t('showAll', { count: items.length })}
        </Anchor>
      )}
      {dropped.length > 0 && (
        <Stack p="md">
          <Notice tone="warning">
            {dropped.map(({ equipmentId, name, dueOnRelease }) => (
              <div key={equipmentId}>
                {t('dropped', { name, day: dueOnRelease ? day(dueOnRelease) : t('noDate') })}
              </div>
            ))}
          </Notice>
        </Stack>
      )}
    </Card>
  );
}
