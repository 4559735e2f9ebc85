import { Button, Stack } from '@mantine/core';
import { describeProblem, type Problem } from '@mihenk/shared/errors';
import { IconFolderOpen } from '@tabler/icons-react';
import { useRef, useState, type ReactNode } from 'react';
import { useSession } from '../../../api/session';
import { useLanguage, useTexts } from '../../../locales/use-texts';
import { Card } from '../../../ui/card';
import { Notice } from '../../../ui/notice';
import { notifyFailure } from '../../../ui/notify';
import { Spinner } from '../../../ui/spinner';
import { DropArea } from '../../../ui/upload/drop-area';
import { problemWith } from '../../../ui/upload/file-rules';
import { MatchesCard } from './matches-card';
import { texts } from './texts';
import { useReports } from './use-reports';

/** React has no type for it. */
const FOLDERS = { webkitdirectory: '' };

interface ReportImportProps {
  organizationId: string;
  /** The choice of the organization. */
  children: ReactNode;
}

export function ReportImport({ organizationId, children }: ReportImportProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const reports = useReports(organizationId);
  const rules = { endings: ['.pdf'], maxMb: useSession().data?.maxUploadMb ?? 0 };
  const folderInput = useRef<HTMLInputElement>(null);
  const [refused, setRefused] = useState<Problem[]>([]);
  const ignored = refused.filter(({ code }) => code === 'file_type').length;
  const disabled = !organizationId || reports.isBusy;

  function take(files: File[]): void {
    // Such as the shadows that macOS leaves beside each file on a shared drive.
    const visible = files.filter(({ name }) => !name.startsWith('.'));
    setRefused(visible.flatMap((file) => problemWith(file, rules) ?? []));
    reports.add(visible.filter((file) => !problemWith(file, rules))).catch(notifyFailure);
  }

  return (
    <Stack>
      <Card title={t('folder')} description={t('how')}>
        <Stack gap="sm">
          {children}
          <DropArea {...rules} multiple disabled={disabled} onFiles={take}>
            <Button
              variant="default"
              size="xs"
              leftSection={<IconFolderOpen size={16} />}
              disabled={disabled}
              onClick={() => folderInput.current?.click()}
            >
              {t('chooseFolder')}
            </Button>
          </DropArea>
          <input
            ref={folderInput}
            type="file"
            hidden
            aria-label={t('folder')}
            {...FOLDERS}
            onChange={({ target }) => {
              take([...(target.files ?? [])]);
              target.value = '';
            }}
          />
          {ignored > 0 && <Notice tone="neutral">{t('ignored', { count: ignored })}</Notice>}
          {refused.length > ignored && (
            <Notice tone="danger">
              {refused.map(
                (problem, index) =>
                  problem.code !== 'file_type' && (
                    <div key={index}>{describeProblem(problem, language)}</div>
                  ),
              )}
            </Notice>
          )}
        </Stack>
      </Card>
      {reports.all.length > 0 ? (
        <MatchesCard organizationId={organizationId} reports={reports} />
      ) : (
        reports.isBusy && <Spinner />
      )}
    </Stack>
  );
}
