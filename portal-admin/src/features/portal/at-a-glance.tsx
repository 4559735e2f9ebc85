import { Anchor, Group, Stack, Title } from '@mantine/core';
import { equipment } from '@mihenk/shared/contracts/equipment';
import { findings } from '@mihenk/shared/contracts/findings';
import { PORTAL } from '@mihenk/shared/urls';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '../../api/queries';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Glance } from '../../ui/equipment/glance';
import { Notice } from '../../ui/notice';
import { usePortalLink } from '../../ui/use-viewed-company';
import { texts } from './texts';

/** Nothing for a company that has no equipment. */
export function EquipmentAtAGlance(): ReactNode {
  const t = useTexts(texts);
  const { number } = useFormat();
  const linkTo = usePortalLink();
  const titleId = useId();
  const summary = useApi(equipment.summary).data;
  if (!summary?.inService) return null;
  return (
    <Stack component="section" gap="xs" aria-labelledby={titleId}>
      <Group justify="space-between" gap="xs">
        <Title order={2} id={titleId}>
          {t('equipmentGlance')}
        </Title>
        <Anchor component={Link} to={linkTo(PORTAL.equipment)}>
          {t('inService', { count: summary.inService, total: number(summary.inService) })}
        </Anchor>
      </Group>
      <Glance summary={summary} linkTo={(state) => linkTo(PORTAL.equipment, state && { state })} />
    </Stack>
  );
}

export function WaitingFindings(): ReactNode {
  const t = useTexts(texts);
  const linkTo = usePortalLink();
  const { open = 0, overdue = 0 } = useApi(findings.counts).data ?? {};
  if (open === 0) return null;
  return (
    <Notice tone={overdue > 0 ? 'warning' : 'info'}>
      <Link to={linkTo(PORTAL.findings)}>{t('waitingFindings', { count: open })}</Link>{' '}
      {overdue > 0 && t('overdueFindings', { count: overdue })}
    </Notice>
  );
}
