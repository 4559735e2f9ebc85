import { Title } from '@mantine/core';
import type { Findings } from '@mihenk/shared/contracts/privacy';
import type { ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import classes from './privacy.module.css';
import { texts } from './texts';

// prettier-ignore
const ERASED = [
  'accounts', 'sessions', 'requests', 'writings', 'chats', 'mails', 'contacts', 'copies',
  'organizationNames', 'mentions',
] as const;

/** A line that counts nothing is left out, and one with no count is always true. */
function Lines({
  title,
  lines,
}: {
  title: string;
  lines: [label: string, count?: number][];
}): ReactNode {
  const { number } = useFormat();
  return (
    <div>
      <Title order={3}>{title}</Title>
      <ul aria-label={title}>
        {lines
          .filter(([, count]) => count !== 0)
          .map(([label, count]) => (
            <li key={label}>
              {label} {count && <strong>{number(count)}</strong>}
            </li>
          ))}
      </ul>
    </div>
  );
}

export function Consequences({ findings: { erasable, kept } }: { findings: Findings }): ReactNode {
  const t = useTexts(texts);
  return (
    <div className={classes.lists}>
      <div>
        <Lines
          title={t('goes')}
          lines={ERASED.map((name) => [t(`goes.${name}`), erasable[name]])}
        />
        <Lines
          title={t('stays')}
          lines={[
            [t('stays.reports')],
            [t('stays.documents'), kept.documents],
            [t('stays.answers')],
            [t('stays.auditEvents'), kept.auditEvents],
            [t('stays.outside')],
          ]}
        />
      </div>
    </div>
  );
}
