import { daysBetween } from '../dates';
import type { InspectionResult } from './due-dates';

export const EQUIPMENT_STATUSES = ['in-service', 'retired'] as const;
export type EquipmentStatus = (typeof EQUIPMENT_STATUSES)[number];

export const EQUIPMENT_STATES = [
  'unfit',
  'overdue',
  'due30',
  'due90',
  'current',
  'undated',
  'retired',
] as const;
export type EquipmentState = (typeof EQUIPMENT_STATES)[number];

interface Facts {
  status: EquipmentStatus;
  result: InspectionResult | null;
  nextDueDate: string | null;
}

/** The one most pressing thing to say of an item. On its due date it is not overdue yet. */
export function stateOf({ status, result, nextDueDate }: Facts, today: string): EquipmentState {
  if (status === 'retired') return 'retired';
  if (result === 'unfit') return 'unfit';
  if (!nextDueDate) return 'undated';
  const daysLeft = daysBetween(today, nextDueDate);
  if (daysLeft < 0) return 'overdue';
  if (daysLeft <= 30) return 'due30';
  return daysLeft <= 90 ? 'due90' : 'current';
}
