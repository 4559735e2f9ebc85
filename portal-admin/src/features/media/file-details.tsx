import { Anchor, Group, Text, Textarea, TextInput } from '@mantine/core';
import { media, type UsedMediaFile } from '@mihenk/shared/contracts/media';
import type { ReactNode } from 'react';
import { send, useApi } from '../../api/queries';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { CopyButton } from '../../ui/copy-button';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { Loaded } from '../../ui/loaded';
import { FileThumbnail } from '../../ui/media/thumbnail';
import { notify } from '../../ui/notify';
import { texts } from './texts';
import { Uses } from './uses';

function FileForm({ file, onDone }: { file: UsedMediaFile; onDone: () => void }): ReactNode {
  const t = useTexts(texts);
  const { fileSize, dateTime } = useFormat();
  const { id, url, width, height } = file;
  const form = useApiForm({
    schema: media.update.body,
    basedOn: file.updatedAt,
    initialValues: { name: file.name, alt: file.alt ?? '', description: file.description ?? '' },
    submit: async (body) => {
      await send(media.update, { params: { id }, body });
      onDone();
      notify(t('saved'));
    },
  });
  const facts = [
    fileSize(file.size),
    width && `${width} × ${height} px`,
    dateTime(file.uploadedAt),
  ];
  return (
    <DialogForm form={form} action={t('save')}>
      <Group gap="sm">
        <FileThumbnail file={file} />
        <div style={{ flex: '1 1 12rem', minWidth: 0 }}>
          <Anchor href={url} target="_blank" style={{ overflowWrap: 'anywhere' }}>
            {url}
          </Anchor>
          <Text size="xs" c="dimmed">
            {facts.filter(Boolean).join(' · ')}
          </Text>
        </div>
        <CopyButton value={new URL(url, window.location.origin).href} />
      </Group>
      <TextInput label={t('name')} required {...form.getInputProps('name')} />
      {file.type === 'image' && (
        <TextInput label={t('alt')} description={t('altHint')} {...form.getInputProps('alt')} />
      )}
      <Textarea label={t('note')} autosize minRows={2} {...form.getInputProps('description')} />
      <div>
        <Text fw={500} mb={4}>
          {t('usedIn')}
        </Text>
        <Uses uses={file.uses} />
      </div>
    </DialogForm>
  );
}

export function FileDetails({ id, onDone }: { id: string; onDone: () => void }): ReactNode {
  return (
    <Loaded query={useApi(media.get, { params: { id } }, { gcTime: 0 })}>
      {(file) => <FileForm file={file} onDone={onDone} />}
    </Loaded>
  );
}
