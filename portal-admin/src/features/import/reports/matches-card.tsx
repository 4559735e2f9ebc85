import { Button, Checkbox, Group, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTexts } from '../../../locales/use-texts';
import { Card } from '../../../ui/card';
import { Figures } from '../../../ui/figures';
import { Notice } from '../../../ui/notice';
import { ChosenFile } from '../../../ui/upload/chosen-file';
import { usePages } from '../use-pages';
import { stateOf, type Report } from './report';
import { ReportFields } from './report-fields';
import { ResultSelect } from './result-select';
import { texts } from './texts';
import type { Reports } from './use-reports';

const STATES = ['ready', 'incomplete', 'left', 'uploaded'] as const;

/** Only where all its items agree. */
function lastInspectionOf({ items }: Report): string {
  const [day, another] = new Set(items.map(({ lastInspectionDate }) => lastInspectionDate));
  return (another === undefined && day) || '';
}

const hasFailed = ({ failure, isSaved, isIncluded }: Report): boolean =>
  Boolean(failure) && isIncluded && !isSaved;

export function MatchesCard({
  organizationId,
  reports,
}: {
  organizationId: string;
  reports: Reports;
}): ReactNode {
  const t = useTexts(texts);
  const { all, isBusy, sending, change } = reports;
  const [release, setRelease] = useState(false);
  const failed = all.filter(hasFailed);
  // What is left to do stays in front, since a folder can run to many pages.
  const rank = (report: Report): number => (hasFailed(report) ? 0 : report.isSaved ? 2 : 1);
  const { items, pages } = usePages([...all].sort((a, b) => rank(a) - rank(b)));
  const inState = (state: (typeof STATES)[number]): Report[] =>
    all.filter((report) => stateOf(report) === state);
  const [ready, incomplete, saved] = [
    inState('ready').length,
    inState('incomplete'),
    inState('uploaded').length,
  ];
  const undated = incomplete.filter((report) => !report.date && lastInspectionOf(report));

  return (
    <Card title={t('matches')} description={t('matchesText')} flush>
      <Stack gap="sm" p="md">
        <Figures
          figures={STATES.map((state) => ({ label: t(state), value: inState(state).length }))}
        />
        <Group gap="sm" align="flex-end">
          <ResultSelect
            label={t('resultForRest')}
            value=""
            disabled={isBusy || incomplete.every(({ result }) => result)}
            onChange={(result) =>
              incomplete.forEach((report) => report.result || change(report, { result }))
            }
          />
          <Button
            variant="default"
            disabled={isBusy || undated.length === 0}
            onClick={() =>
              undated.forEach((report) => change(report, { date: lastInspectionOf(report) }))
            }
          >
            {t('datesFromRegister')}
          </Button>
        </Group>
      </Stack>
      {items.map((report) => (
        <ReportFields
          key={report.key}
          organizationId={organizationId}
          report={report}
          disabled={isBusy}
          onChange={(changes) => change(report, changes)}
        />
      ))}
      {pages}
      <Stack gap="sm" p="md" style={{ borderTop: 'var(--line)' }}>
        {sending && <ChosenFile file={sending.file} progress={sending.progress} />}
        {!isBusy && failed.length > 0 && (
          <Notice tone="danger">{t('someFailed', { count: failed.length })}</Notice>
        )}
        {saved > 0 && <Notice tone="success">{t('saved', { count: saved })}</Notice>}
        <Checkbox
          label={t('release')}
          description={t('releaseText')}
          checked={release}
          disabled={isBusy}
          onChange={({ target }) => setRelease(target.checked)}
        />
        <Group>
          <Button
            loading={isBusy}
            disabled={ready === 0}
            onClick={() => void reports.save(release)}
          >
            {ready > 0 ? t('upload', { count: ready }) : t('uploadNone')}
          </Button>
        </Group>
      </Stack>
    </Card>
  );
}
