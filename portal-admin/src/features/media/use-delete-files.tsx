import { Stack, Text } from '@mantine/core';
import { MAX_PAGE_SIZE } from '@mihenk/shared/contracts/list';
import { media, type UsedMediaFile } from '@mihenk/shared/contracts/media';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { confirm } from '../../ui/dialog/confirm';
import { openDialog } from '../../ui/dialog/dialogs';
import { notify } from '../../ui/notify';
import { texts } from './texts';
import { Uses } from './uses';

function KeptFiles({ files }: { files: UsedMediaFile[] }): ReactNode {
  return (
    <Stack gap="sm">
      <Text>{useTexts(texts)('keptText')}</Text>
      {files.map(({ id, name, uses }) => (
        <div key={id}>
          <Text fw={600}>{name}</Text>
          <Uses uses={uses} />
        </div>
      ))}
    </Stack>
  );
}

/** Asks, deletes, and then shows where each file that had to stay is used. */
export function useDeleteFiles(
  onDeleted: (ids: string[]) => void,
): (ids: string[], question: { title: string; text: string }) => void {
  const t = useTexts(texts);

  async function deleteFiles(ids: string[]): Promise<void> {
    const kept: UsedMediaFile[] = [];
    let count = 0;
    for (let start = 0; start < ids.length; start += MAX_PAGE_SIZE) {
      const batch = ids.slice(start, start + MAX_PAGE_SIZE);
      const answer = await send(media.removeMany, { body: { ids: batch } });
      onDeleted(batch);
      kept.push(...answer.kept);
      count += answer.deleted.length;
    }
    if (count > 0) notify(t('deleted', { count }));
    if (kept.length > 0) {
      openDialog({ title: t('kept'), wide: true, render: () => <KeptFiles files={kept} /> });
    }
  }

  return (ids, question) =>
    confirm({ ...question, action: t('delete'), danger: true, run: () => deleteFiles(ids) });
}
