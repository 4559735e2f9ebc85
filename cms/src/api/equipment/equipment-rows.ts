import type { InspectionResult } from '@mihenk/shared/equipment/due-dates';
import type { EquipmentStatus } from '@mihenk/shared/equipment/state';
import type { StoredFlag } from '../../db/database';

/** The `sort_day` of an item without a due date. */
export const NEVER = '9999-12-30';
/** That of a retired item, which would otherwise head every list with a date long past. */
export const RETIRED = '9999-12-31';

export interface EquipmentTypeRow {
  id: string;
  name: string;
  name_key: string;
  name_en: string | null;
  interval_months: number | null;
  search_text: string;
  sort_key: string;
  created_at: string;
  updated_at: string;
}

/** What follows from the entered dates and the reports in force, kept for lists and counts. */
export interface StandingColumns {
  last_inspection_date: string | null;
  next_due_date: string | null;
  sort_day: string;
  result: InspectionResult | null;
  document_id: string | null;
}

export interface EquipmentRow extends StandingColumns {
  id: string;
  organization_id: string;
  site_id: string | null;
  type_id: string | null;
  name: string;
  serial_number: string | null;
  serial_key: string | null;
  maker: string | null;
  year: number | null;
  capacity: string | null;
  interval_months: number | null;
  status: EquipmentStatus;
  label_code: string;
  entered_last_date: string | null;
  /** Only where it is not simply the interval after `entered_last_date`. */
  entered_due_date: string | null;
  entered_on: string;
  search_text: string;
  sort_key: string;
  created_at: string;
  updated_at: string;
}

export interface InspectionRow {
  document_id: string;
  revision: number;
  equipment_id: string;
  result: InspectionResult;
  inspection_date: string;
  next_due_date: string | null;
  /** After the revision's release, as with an old archive. That is filing, and may be put right. */
  is_added_later: StoredFlag;
}

declare module 'knex/types/tables' {
  interface Tables {
    equipment_types: EquipmentTypeRow;
    equipment: EquipmentRow;
    inspections: InspectionRow;
    request_equipment: { request_id: string; equipment_id: string };
    job_equipment: { job_id: string; equipment_id: string; created_at: string; created_on: string };
    /** The last reminder that went out for a due date, by its days ahead. */
    equipment_reminders: { equipment_id: string; due_date: string; stage: number };
    reminder_opt_outs: { account_id: string };
  }
}
