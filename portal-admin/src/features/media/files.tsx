import { Anchor, Checkbox, Group } from '@mantine/core';
import type { MediaFile } from '@mihenk/shared/contracts/media';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { openDialog } from '../../ui/dialog/dialogs';
import { DataTable, TwoLines } from '../../ui/list/data-table';
import { RowMenu } from '../../ui/list/row-menu';
import { MediaCards } from '../../ui/media/media-cards';
import { FileThumbnail } from '../../ui/media/thumbnail';
import { FileDetails } from './file-details';
import { texts } from './texts';
import type { Selection } from './use-selection';

interface FilesProps {
  files: MediaFile[];
  view: 'grid' | 'list';
  selection: Selection;
  onDelete: (file: MediaFile) => void;
}

function open({ id, name }: MediaFile): void {
  openDialog({
    title: name,
    wide: true,
    render: (close) => <FileDetails id={id} onDone={close} />,
  });
}

export function Files({ files, view, selection, onDelete }: FilesProps): ReactNode {
  const t = useTexts(texts);
  const { fileSize, dateTime } = useFormat();

  const checkboxOf = ({ id, name }: MediaFile): ReactNode => (
    <Checkbox
      size="md"
      aria-label={t('select', { name })}
      checked={selection.ids.includes(id)}
      onChange={({ target }) => selection.change([id], target.checked)}
    />
  );
  const menuOf = (file: MediaFile): ReactNode => (
    <RowMenu
      name={file.name}
      actions={[
        { label: t('edit'), icon: IconPencil, run: () => open(file) },
        { label: t('delete'), icon: IconTrash, danger: true, run: () => onDelete(file) },
      ]}
    />
  );
  const nameOf = (file: MediaFile): ReactNode => (
    <Group gap="sm" wrap="nowrap">
      {checkboxOf(file)}
      <FileThumbnail file={file} />
      <TwoLines below={file.alt ?? file.description}>
        <Anchor component="button" c="inherit" fw={500} ta="start" onClick={() => open(file)}>
          {file.name}
        </Anchor>
      </TwoLines>
    </Group>
  );

  return view === 'grid' ? (
    <MediaCards
      files={files}
      onOpen={open}
      controls={(file) => (
        <>
          {checkboxOf(file)}
          {menuOf(file)}
        </>
      )}
    />
  ) : (
    <DataTable
      label={t('title')}
      items={files}
      columns={[
        { header: t('name'), cell: nameOf },
        { header: t('type'), compact: true, cell: ({ type }) => t(`type.${type}`) },
        { header: t('size'), compact: true, cell: ({ size }) => fileSize(size) },
        { header: t('uploadedAt'), compact: true, cell: ({ uploadedAt }) => dateTime(uploadedAt) },
      ]}
      actions={menuOf}
    />
  );
}
