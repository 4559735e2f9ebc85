import { Button } from '@mantine/core';
import { documents, type Document } from '@mihenk/shared/contracts/documents';
import { obstacleTo } from '@mihenk/shared/document-state';
import { IconSend } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { confirm } from '../../ui/dialog/confirm';
import type { Selection } from '../../ui/list/use-selection';
import { texts } from './texts';
import { WhoIsTold } from './who-is-told';

/** Releases, as one batch, those of the selection that can be released. */
export function ReleaseSelected({ selection }: { selection: Selection<Document> }): ReactNode {
  const t = useTexts(texts);
  // A withdrawal is ended one report at a time, by a confirmation that says so.
  const ready = selection.chosen.filter(
    (document) => document.withdrawnAt === null && !obstacleTo('release', document),
  );
  const count = ready.length;
  if (count === 0) return null;

  function ask(): void {
    const skipped = selection.chosen.length - count;
    const readers = [...new Set(ready.map(({ organizationName }) => organizationName))].join(', ');
    const updatedAt = Object.fromEntries(ready.map((each) => [each.id, each.updatedAt]));
    confirm({
      title: t('batch.title'),
      text: [
        t('batch.text', { count, readers }),
        skipped > 0 && t('batch.skipped', { count: skipped }),
      ]
        .filter(Boolean)
        .join(' '),
      details: <WhoIsTold ids={Object.keys(updatedAt)} step="release" />,
      action: t('release.action'),
      done: t('batch.done', { count }),
      run: async () => {
        await send(documents.releaseMany, { body: { ids: Object.keys(updatedAt), updatedAt } });
        selection.clear();
      },
    });
  }

  return (
    <Button size="xs" leftSection={<IconSend size={16} />} onClick={ask}>
      {t('batch.action', { count })}
    </Button>
  );
}
