import { Anchor, Button, Stack, Text } from '@mantine/core';
import { IMPORT_LIMITS } from '@mihenk/shared/contracts/import-limits';
import { imports } from '@mihenk/shared/contracts/imports';
import { describeProblem } from '@mihenk/shared/errors';
import type { ImportKind } from '@mihenk/shared/import/fields';
import { ADMIN } from '@mihenk/shared/urls';
import { IconDownload } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { urlOf } from '../../../api/client';
import { useFormat } from '../../../locales/format';
import { useLanguage, useTexts } from '../../../locales/use-texts';
import { Card } from '../../../ui/card';
import { Notice } from '../../../ui/notice';
import { ChosenFile } from '../../../ui/upload/chosen-file';
import { DropArea } from '../../../ui/upload/drop-area';
import { MappingCard } from './mapping-card';
import { Preview } from './preview';
import { texts } from './texts';
import { useTableImport } from './use-table-import';

interface TableImportProps {
  kind: ImportKind;
  organizationId?: string;
  /** The choice of the organization. */
  children?: ReactNode;
}

export function TableImport({ kind, organizationId, children }: TableImportProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { number } = useFormat();
  const [refusal, setRefusal] = useState<string>();
  const { source, preview, imported, error, progress, isCommitting, take, choose, commit } =
    useTableImport(kind, organizationId);
  const isBusy = isCommitting || progress !== undefined;

  // The ending is not checked: the server goes by the content, and says what to do with an old .xls.
  async function receive([file, another]: File[]): Promise<void> {
    if (!file || another) return setRefusal(describeProblem({ code: 'one_file_only' }, language));
    const params = { file: file.name, max: IMPORT_LIMITS.mb };
    if (file.size > IMPORT_LIMITS.mb * 1024 ** 2)
      return setRefusal(describeProblem({ code: 'file_too_large', params }, language));
    // A copy, so that what is imported is what was previewed, even if Excel saves meanwhile.
    const bytes = await file.arrayBuffer().catch(() => undefined);
    setRefusal(bytes ? undefined : t('unreadable'));
    if (bytes) take(new File([bytes], file.name));
  }

  const template = (
    <Button
      component="a"
      href={urlOf(imports[`${kind}Template`], { query: { language } })}
      download
      variant="default"
      size="xs"
      leftSection={<IconDownload size={16} />}
    >
      {t('template')}
    </Button>
  );
  const filter = organizationId ? `?${new URLSearchParams({ organizationId })}` : '';

  return (
    <Stack>
      <Card title={t('list')} description={t(`how.${kind}`)} aside={template}>
        <Stack gap="sm">
          {children}
          <div>
            <DropArea
              endings={['.xlsx', '.csv']}
              maxMb={IMPORT_LIMITS.mb}
              disabled={organizationId === '' || isCommitting}
              onFiles={(files) => void receive(files)}
            />
            <Text size="xs" c="dimmed" mt={6}>
              {t('rowLimit', { rows: number(IMPORT_LIMITS.rows) })}
            </Text>
            {source && (
              <ChosenFile
                file={source.file}
                progress={progress}
                onRemove={isCommitting ? undefined : (): void => take(undefined)}
              />
            )}
          </div>
          {refusal && <Notice tone="danger">{refusal}</Notice>}
          {imported && (
            <Notice tone="success">
              {t('imported', {
                created: number(imported.created),
                updated: number(imported.updated),
                unchanged: number(imported.unchanged),
              })}{' '}
              <Anchor component={Link} to={ADMIN[kind] + filter} inherit underline="always">
                {t(`open.${kind}`)}
              </Anchor>
            </Notice>
          )}
        </Stack>
      </Card>
      {preview && (
        <MappingCard
          kind={kind}
          layout={preview.layout}
          choices={source?.choices}
          disabled={isCommitting}
          onChange={choose}
        />
      )}
      {error && (
        <Notice tone="danger">
          {error}{' '}
          <Anchor
            component="button"
            inherit
            underline="always"
            onClick={() => choose({ ...source?.choices })}
          >
            {t('retry')}
          </Anchor>
        </Notice>
      )}
      {preview && !error && (
        <Preview kind={kind} result={preview} isBusy={isBusy} onCommit={() => void commit()} />
      )}
    </Stack>
  );
}
