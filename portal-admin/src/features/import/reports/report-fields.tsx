import { Anchor, Checkbox, Grid, Group, Stack, Text, TextInput } from '@mantine/core';
import { recordPath } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { useTexts } from '../../../locales/use-texts';
import { Badge } from '../../../ui/badge';
import { itemLabel } from '../../../ui/equipment/item-label';
import { DateField } from '../../../ui/form/date-field';
import { ItemsSelect } from './items-select';
import { isNewDocument, needsResult, stateOf, type Report } from './report';
import { ResultSelect } from './result-select';
import { texts } from './texts';

const TONES = {
  ready: 'info',
  incomplete: 'warning',
  left: 'neutral',
  uploaded: 'success',
  failed: 'danger',
} as const;

interface ReportFieldsProps {
  organizationId: string;
  report: Report;
  disabled: boolean;
  onChange: (changes: Partial<Report>) => void;
}

/** On a tab of its own, so that the matches are kept. */
function DocumentLink({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return (
    <Anchor href={recordPath('documents', id)} target="_blank" size="xs" underline="always">
      {children}
    </Anchor>
  );
}

function Candidates({
  report: { match, items },
  disabled,
  onChange,
}: ReportFieldsProps): ReactNode {
  const t = useTexts(texts);
  return (
    <Stack gap="xs">
      <Text size="xs" c="dimmed">
        {t('ambiguous')}
      </Text>
      {match.items.map((item) => {
        const others = items.filter(({ id }) => id !== item.id);
        return (
          <Checkbox
            key={item.id}
            label={[itemLabel(item), item.site].filter(Boolean).join(' · ')}
            checked={others.length < items.length}
            disabled={disabled}
            onChange={({ target }) =>
              onChange({ items: target.checked ? [...others, item] : others })
            }
          />
        );
      })}
    </Stack>
  );
}

export function ReportFields(props: ReportFieldsProps): ReactNode {
  const { organizationId, report, disabled, onChange } = props;
  const { file, match, isIncluded, isSaved, documentId, failure } = report;
  const t = useTexts(texts);
  const isOpen = isIncluded && !isSaved;
  const state = failure && isOpen ? 'failed' : stateOf(report);

  return (
    <Stack
      role="group"
      aria-label={file.name}
      gap={8}
      px="md"
      py="sm"
      style={{ borderTop: 'var(--line)' }}
    >
      <Group gap="xs">
        <Checkbox
          label={file.name}
          fw={500}
          style={{ overflowWrap: 'anywhere' }}
          checked={isIncluded}
          disabled={disabled || isSaved}
          onChange={({ target }) => onChange({ isIncluded: target.checked })}
        />
        <Badge tone={TONES[state]}>{t(state)}</Badge>
        {documentId && <DocumentLink id={documentId}>{t('openReport')}</DocumentLink>}
      </Group>
      {match.document && !isSaved && (
        <Text size="xs" c="dimmed">
          {t(`file.${match.document.file}`)}{' '}
          <DocumentLink id={match.document.id}>{match.document.name}</DocumentLink>
        </Text>
      )}
      {isOpen && match.items.length === 0 && (
        <Text size="xs" c="dimmed">
          {t('unmatched')}
        </Text>
      )}
      {isOpen && match.isAmbiguous && <Candidates {...props} />}
      {isOpen && (
        <Grid gutter="xs">
          <Grid.Col span={{ base: 12, sm: isNewDocument(report) ? 4 : 6 }}>
            <ItemsSelect
              organizationId={organizationId}
              value={report.items}
              disabled={disabled}
              onChange={(items) => onChange({ items })}
            />
          </Grid.Col>
          {isNewDocument(report) && (
            <Grid.Col span={{ base: 12, sm: 2 }}>
              <TextInput
                label={t('reportNumber')}
                value={report.reportNumber}
                disabled={disabled}
                onChange={({ target }) => onChange({ reportNumber: target.value })}
              />
            </Grid.Col>
          )}
          {needsResult(report) && (
            <>
              <Grid.Col span={{ base: 6, sm: 3 }}>
                <ResultSelect
                  label={t('result')}
                  value={report.result}
                  disabled={disabled}
                  onChange={(result) => onChange({ result })}
                />
              </Grid.Col>
              <Grid.Col span={{ base: 6, sm: 3 }}>
                <DateField
                  label={t('date')}
                  value={report.date}
                  disabled={disabled}
                  onChange={(date) => onChange({ date })}
                />
              </Grid.Col>
            </>
          )}
        </Grid>
      )}
      {state === 'failed' && (
        <Text role="alert" size="xs" c="red">
          {failure}
        </Text>
      )}
    </Stack>
  );
}
