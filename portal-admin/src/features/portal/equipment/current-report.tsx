import { ActionIcon, Button, Text } from '@mantine/core';
import { documents } from '@mihenk/shared/contracts/documents';
import type { Equipment } from '@mihenk/shared/contracts/equipment';
import { IconFileText } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { urlOf } from '../../../api/client';
import { useTexts } from '../../../locales/use-texts';
import { itemLabel } from '../../../ui/equipment/item-label';
import { texts } from './texts';

/** Straight to the file, which is what an auditor asks to see. */
function linkTo(id: string): { component: 'a'; href: string; target: string } {
  return { component: 'a', href: urlOf(documents.preview, { params: { id } }), target: '_blank' };
}

export function CurrentReportIcon({ item }: { item: Equipment }): ReactNode {
  const t = useTexts(texts);
  if (!item.currentReport) return null;
  return (
    <ActionIcon
      {...linkTo(item.currentReport.documentId)}
      variant="subtle"
      size={32}
      title={t('openReport')}
      aria-label={t('openReportOf', { name: itemLabel(item) })}
    >
      <IconFileText size={18} stroke={1.6} />
    </ActionIcon>
  );
}

export function CurrentReportButton({ item }: { item: Equipment }): ReactNode {
  const t = useTexts(texts);
  if (!item.currentReport) return <Text c="dimmed">{t('noReport')}</Text>;
  return (
    <Button {...linkTo(item.currentReport.documentId)} leftSection={<IconFileText size={16} />}>
      {t('openReport')}
    </Button>
  );
}
