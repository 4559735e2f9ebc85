import { expect, test } from 'vitest';
import { editedEquipmentRow, newEquipmentRow, standingColumns } from './equipment-columns';

const MOMENT = { now: '2026-06-01T09:00:00.000Z', today: '2026-06-01' };
const VALUES = {
  organizationId: 'firm',
  siteId: null,
  typeId: null,
  name: 'Vinç',
  serialNumber: '00417',
  maker: null,
  year: null,
  capacity: null,
  intervalMonths: 12,
  lastInspectionDate: '2025-03-05',
  nextDueDate: '2026-03-05',
  status: 'in-service',
};
const REPORTS = [
  {
    documentId: 'report',
    inspectionDate: '2026-02-01',
    nextDueDate: null,
    result: 'fit',
    firstReleasedAt: MOMENT.now,
  },
];

test('after a report, neither the first file nor an export of the register changes an item', () => {
  const created = newEquipmentRow(VALUES, MOMENT);
  const row = { ...created, ...standingColumns(created, REPORTS) };
  const exported = { ...VALUES, lastInspectionDate: '2026-02-01', nextDueDate: '2027-02-01' };
  expect(row.next_due_date).toBe('2027-02-01');
  for (const values of [VALUES, exported])
    expect(editedEquipmentRow(row, values, REPORTS, MOMENT)).toBeUndefined();

  const renamed = editedEquipmentRow(row, { ...exported, name: 'Tavan Vinci' }, REPORTS, MOMENT);
  expect(standingColumns(renamed, []).next_due_date).toBe('2026-03-05');
});
