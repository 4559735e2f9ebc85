import { Stack } from '@mantine/core';
import { media, type MediaFile } from '@mihenk/shared/contracts/media';
import type { MediaPurpose } from '@mihenk/shared/media-limits';
import { IconPhoto } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { openDialog } from '../dialog/dialogs';
import { SearchBox } from '../list/filters';
import { ListFrame } from '../list/list-view';
import { useList } from '../list/use-list';
import { MediaCards } from './media-cards';
import { MediaUploader } from './media-uploader';
import { texts } from './texts';
import { takesImagesOnly } from './use-media-uploads';

interface MediaPickerProps {
  purpose: MediaPurpose;
  onPick: (file: MediaFile) => void;
}

function MediaPicker({ purpose, onPick }: MediaPickerProps): ReactNode {
  const t = useTexts(texts);
  const list = useList(media.list, {
    inDialog: true,
    fixed: { pageSize: 18, type: takesImagesOnly(purpose) ? 'image' : undefined },
  });
  return (
    <Stack>
      <MediaUploader purpose={purpose} />
      <ListFrame
        list={list}
        filters={<SearchBox list={list} placeholder={t('searchHint')} />}
        empty={{ icon: IconPhoto, title: t('none') }}
        notFound={t('notFound')}
      >
        {(files) => <MediaCards files={files} onOpen={onPick} />}
      </ListFrame>
    </Stack>
  );
}

export function pickMedia(
  title: string,
  purpose: MediaPurpose,
  onPick: MediaPickerProps['onPick'],
): void {
  openDialog({
    title,
    wide: 'page',
    render: (close) => (
      <MediaPicker
        purpose={purpose}
        onPick={(file) => {
          onPick(file);
          close();
        }}
      />
    ),
  });
}
