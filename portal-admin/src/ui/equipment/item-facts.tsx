import type { Equipment } from '@mihenk/shared/contracts/equipment';
import { EQUIPMENT_STATUS_LABELS, typeNameIn } from '@mihenk/shared/equipment/labels';
import type { ReactNode } from 'react';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Card } from '../card';
import { Facts } from '../facts';
import { texts } from './texts';

interface ItemFactsProps {
  item: Equipment;
  /** Shown first. */
  more?: [label: string, value: ReactNode][];
}

export function ItemFacts({ item, more = [] }: ItemFactsProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  return (
    <Card title={t('details')}>
      <Facts
        facts={[
          ...more,
          [t('serialNumber'), item.serialNumber],
          [t('type'), typeNameIn(language, item)],
          [t('site'), item.site],
          [t('maker'), item.maker],
          [t('year'), item.year],
          [t('capacity'), item.capacity],
          [t('interval'), item.intervalMonths && t('months', { count: item.intervalMonths })],
          [t('use'), EQUIPMENT_STATUS_LABELS[item.status][language]],
        ]}
      />
    </Card>
  );
}
