import { EQUIPMENT_STATE_LABELS } from '@mihenk/shared/equipment/labels';
import { useLanguage } from '../../../locales/use-texts';

export function usePeriodName(): (period: string) => string {
  const language = useLanguage();
  return (period) =>
    period === 'overdue' || period === 'unfit'
      ? EQUIPMENT_STATE_LABELS[period][language]
      : new Date(`${period}-15T12:00`).toLocaleDateString(language, {
          month: 'long',
          year: 'numeric',
        });
}
