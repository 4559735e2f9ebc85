import { Group, Text } from '@mantine/core';
import type { Finding } from '@mihenk/shared/contracts/findings';
import { SEVERITIES, type FindingState, type Severity } from '@mihenk/shared/findings';
import { useId, type ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Badge, type Tone } from '../badge';
import classes from './findings.module.css';
import { texts } from './texts';
import { Thread } from './thread';

export const STATE_TONES: Record<FindingState | 'overdue', Tone> = {
  open: 'warning',
  overdue: 'danger',
  answered: 'info',
  closed: 'success',
};

const SEVERITY_TONES: Record<Severity, Tone> = {
  minor: 'neutral',
  major: 'warning',
  critical: 'danger',
};

interface Parts {
  /** Links to its company, item and report, which differ for staff and customers. */
  about: (finding: Finding) => ReactNode;
  actions: (finding: Finding) => ReactNode;
}

export function reportLabel({ documentName, reportNumber }: Finding): string {
  return [...new Set([documentName, reportNumber])].filter(Boolean).join(' · ');
}

function Row({ finding, about, actions }: Parts & { finding: Finding }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { day } = useFormat();
  const textId = useId();
  const { severity, isOverdue } = finding;
  const state = isOverdue ? 'overdue' : finding.state;
  return (
    <article
      className={classes.finding}
      data-overdue={isOverdue || undefined}
      aria-labelledby={textId}
    >
      <div className={classes.body}>
        <Group gap="2px 8px">
          <Badge tone={STATE_TONES[state]}>{t(`state.${state}`)}</Badge>
          <Badge tone={state === 'closed' ? 'neutral' : SEVERITY_TONES[severity]}>
            {SEVERITIES[severity][language]}
          </Badge>
          {!finding.isIssued && <Badge>{t('notIssued')}</Badge>}
          {state !== 'closed' && (
            <Text size="xs" c={isOverdue ? 'red.7' : 'dimmed'} fw={isOverdue ? 600 : undefined}>
              {t('deadline')}: {day(finding.deadline)}
            </Text>
          )}
        </Group>
        <Text id={textId} fw={500} className={classes.typed}>
          {finding.text}
        </Text>
        <div className={classes.about}>{about(finding)}</div>
        <Thread finding={finding} />
      </div>
      <div className={classes.actions}>{actions(finding)}</div>
    </article>
  );
}

export function FindingList({ items, ...parts }: Parts & { items: Finding[] }): ReactNode {
  return (
    <ul className={classes.findings}>
      {items.map((finding) => (
        <li key={finding.id}>
          <Row finding={finding} {...parts} />
        </li>
      ))}
    </ul>
  );
}
