import type { InspectionResult } from '@mihenk/shared/equipment/due-dates';
import { EQUIPMENT_STATE_LABELS, RESULT_LABELS } from '@mihenk/shared/equipment/labels';
import type { EquipmentState } from '@mihenk/shared/equipment/state';
import type { ReactNode } from 'react';
import { useLanguage } from '../../locales/use-texts';
import { Badge, type Tone } from '../badge';

export const STATE_TONES: Record<EquipmentState, Tone> = {
  unfit: 'danger',
  overdue: 'danger',
  due30: 'warning',
  due90: 'info',
  current: 'success',
  undated: 'neutral',
  retired: 'neutral',
};

const RESULT_TONES: Record<InspectionResult, Tone> = {
  fit: 'success',
  'fit-with-remarks': 'warning',
  unfit: 'danger',
};

export function StateBadge({ state }: { state: EquipmentState }): ReactNode {
  return <Badge tone={STATE_TONES[state]}>{EQUIPMENT_STATE_LABELS[state][useLanguage()]}</Badge>;
}

export function ResultBadge({ result }: { result: InspectionResult }): ReactNode {
  return <Badge tone={RESULT_TONES[result]}>{RESULT_LABELS[result][useLanguage()]}</Badge>;
}
