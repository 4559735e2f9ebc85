import type { EquipmentSummary } from '@mihenk/shared/contracts/equipment';
import { EQUIPMENT_STATE_LABELS } from '@mihenk/shared/equipment/labels';
import type { ReactNode } from 'react';
import { useLanguage } from '../../locales/use-texts';
import { Figures } from '../figures';
import { STATE_TONES } from './badges';

const STATES = ['overdue', 'due30', 'due90', 'unfit'] as const;

interface GlanceProps {
  summary: EquipmentSummary | undefined;
  /** The state that the list is filtered by. Its figure's link then takes the filter off. */
  chosen?: string;
  linkTo: (state: (typeof STATES)[number] | undefined) => string;
}

export function Glance({ summary, chosen, linkTo }: GlanceProps): ReactNode {
  const language = useLanguage();
  return (
    <Figures
      figures={STATES.map((state) => ({
        label: EQUIPMENT_STATE_LABELS[state][language],
        value: summary?.[state],
        tone: STATE_TONES[state],
        isCurrent: state === chosen,
        to: linkTo(state === chosen ? undefined : state),
      }))}
    />
  );
}
