import { Button, Group, Stack } from '@mantine/core';
import type { ImportResult } from '@mihenk/shared/contracts/imports';
import type { ImportKind } from '@mihenk/shared/import/fields';
import type { ReactNode } from 'react';
import { useFormat } from '../../../locales/format';
import { useTexts } from '../../../locales/use-texts';
import { Card } from '../../../ui/card';
import { Figures } from '../../../ui/figures';
import { Notice } from '../../../ui/notice';
import { ChangesCard } from './changes-card';
import { RemarksCard } from './remarks-card';
import { texts } from './texts';

const NAMES_SHOWN = 20;

interface PreviewProps {
  kind: ImportKind;
  result: ImportResult;
  isBusy: boolean;
  onCommit: () => void;
}

export function Preview({ kind, result, isBusy, onCommit }: PreviewProps): ReactNode {
  const t = useTexts(texts);
  const { number } = useFormat();
  const { created, updated, unchanged, problemCount } = result;
  const count = created + updated;

  function listOf(all: string[]): string {
    const names = all.slice(0, NAMES_SHOWN).join(', ');
    const more = all.length - NAMES_SHOWN;
    return more > 0 ? t('andMore', { names, count: more }) : names;
  }

  return (
    <Stack aria-busy={isBusy}>
      <Card title={t('preview')} description={t('previewText')}>
        <Stack gap="sm">
          <Figures
            figures={[
              { label: t('toCreate'), value: created },
              { label: t('toUpdate'), value: updated },
              { label: t('unchanged'), value: unchanged },
              {
                label: t('problems'),
                value: problemCount,
                tone: problemCount > 0 ? 'danger' : undefined,
              },
            ]}
          />
          {(['newSites', 'newTypes'] as const).map(
            (name) =>
              result[name].length > 0 && (
                <Notice key={name} tone="info">
                  {t(name, { names: listOf(result[name]) })}
                </Notice>
              ),
          )}
          {problemCount > 0 && <Notice tone="danger">{t('problemsText')}</Notice>}
          {problemCount + count === 0 && <Notice tone="success">{t('nothingNew')}</Notice>}
          {problemCount === 0 && count > 0 && (
            <Group>
              <Button loading={isBusy} onClick={onCommit}>
                {t('commit', { count, total: number(count) })}
              </Button>
            </Group>
          )}
        </Stack>
      </Card>
      <RemarksCard title={t('problems')} remarks={result.problems} total={problemCount} />
      <RemarksCard
        title={t('notes')}
        description={t('notesText')}
        remarks={result.notes}
        total={result.noteCount}
      />
      <ChangesCard kind={kind} changes={result.changes} total={count} />
    </Stack>
  );
}
