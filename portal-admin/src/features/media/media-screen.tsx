import { Button, Group, SegmentedControl, Stack } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { media } from '@mihenk/shared/contracts/media';
import { MEDIA_TYPES, type MediaType } from '@mihenk/shared/media-limits';
import { IconPhoto, IconUpload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { CreateButton } from '../../ui/create-button';
import { Figures } from '../../ui/figures';
import { FilterSelect, SearchBox } from '../../ui/list/filters';
import { ListFrame } from '../../ui/list/list-view';
import { useList } from '../../ui/list/use-list';
import { MediaUploader } from '../../ui/media/media-uploader';
import { texts as sharedTexts } from '../../ui/media/texts';
import { notifyFailure } from '../../ui/notify';
import { Page } from '../../ui/page';
import { Files } from './files';
import { texts } from './texts';
import { useDeleteFiles } from './use-delete-files';
import { useSelection } from './use-selection';

const VIEWS = ['grid', 'list'] as const;

function Counts(): ReactNode {
  const t = useTexts(texts);
  const counts = useApi(media.list, { query: { pageSize: 1 } }).data?.counts;
  const kinds = ['total', ...MEDIA_TYPES] as const;
  return (
    <Figures
      figures={kinds.map((kind) => ({ label: t(`count.${kind}`), value: counts?.[kind] }))}
    />
  );
}

export default function MediaScreen(): ReactNode {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const list = useList(media.list, { fixed: { pageSize: 30 } });
  const [view, setView] = useLocalStorage<(typeof VIEWS)[number]>({
    key: 'mihenk.mediaView',
    defaultValue: 'grid',
    getInitialValueInEffect: false,
  });
  const selection = useSelection({ q: list.filters.q, type: list.filters.type as MediaType });
  const deleteFiles = useDeleteFiles((ids) => selection.change(ids, false));
  const count = selection.ids.length;
  const hasAll = count >= (list.query.data?.total ?? 0);

  function toggleAll(): void {
    if (hasAll) selection.change(selection.ids, false);
    else selection.selectAll().catch(notifyFailure);
  }

  function deleteSelected(): void {
    deleteFiles(selection.ids, { title: t('delete'), text: t('deleteMany', { count }) });
  }

  return (
    <Page
      back
      title={t('title')}
      description={t('description')}
      actions={
        <CreateButton
          wide
          icon={IconUpload}
          title={t('upload')}
          render={() => <MediaUploader purpose="library" />}
        />
      }
    >
      <Counts />
      <ListFrame
        list={list}
        empty={{ icon: IconPhoto, title: shared('none') }}
        notFound={shared('notFound')}
        filters={
          <>
            <SearchBox list={list} placeholder={shared('searchHint')} />
            <FilterSelect
              list={list}
              name="type"
              label={t('type')}
              all={t('allTypes')}
              options={MEDIA_TYPES.map((value) => ({ value, label: t(`count.${value}`) }))}
            />
            <SegmentedControl
              ms="auto"
              aria-label={t('view')}
              data={VIEWS.map((value) => ({ value, label: t(value) }))}
              value={view}
              onChange={(chosen) => setView(chosen === 'list' ? 'list' : 'grid')}
            />
          </>
        }
      >
        {(files) => (
          <Stack gap={0}>
            <Group gap="xs" px="md" pt="sm" pb={view === 'list' ? 'sm' : 0}>
              <Button variant="default" size="xs" onClick={toggleAll}>
                {t(hasAll ? 'deselectAll' : 'selectAll')}
              </Button>
              {count > 0 && (
                <Button color="red" size="xs" onClick={deleteSelected}>
                  {t('deleteSelected', { count })}
                </Button>
              )}
            </Group>
            <Files
              files={files}
              view={view}
              selection={selection}
              onDelete={({ id, name }) =>
                deleteFiles([id], { title: t('deleting', { name }), text: t('deleteOne') })
              }
            />
          </Stack>
        )}
      </ListFrame>
    </Page>
  );
}
