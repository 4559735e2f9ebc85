import { addMonths } from '../dates';

/** From the best to the worst. */
export const INSPECTION_RESULTS = ['fit', 'fit-with-remarks', 'unfit'] as const;
export type InspectionResult = (typeof INSPECTION_RESULTS)[number];

/** The dates that were typed or imported, which count as an inspection without a report. */
export interface EnteredDates {
  lastInspectionDate: string | null;
  nextDueDate: string | null;
  enteredOn: string;
}

/** What a report that is in force says of one item. */
export interface Reported {
  documentId: string;
  inspectionDate: string;
  /** As written on the report. */
  nextDueDate: string | null;
  result: InspectionResult;
  /** Of its first revision, so that a correction does not put it ahead of a later report. */
  firstReleasedAt: string;
}

export interface Standing {
  lastInspectionDate: string | null;
  nextDueDate: string | null;
  result: InspectionResult | null;
  /** The item's current report. */
  documentId: string | null;
}

export function dueAfter(day: string | null, intervalMonths: number | null): string | null {
  return day && intervalMonths ? addMonths(day, intervalMonths) : null;
}

/** Of two on one day, as when an item is repaired and seen again, the one released later. */
function isLater(a: Reported, b: Reported): boolean {
  if (a.inspectionDate !== b.inspectionDate) return a.inspectionDate > b.inspectionDate;
  if (a.firstReleasedAt !== b.firstReleasedAt) return a.firstReleasedAt > b.firstReleasedAt;
  const [rankA, rankB] = [a, b].map(({ result }) => INSPECTION_RESULTS.indexOf(result));
  return rankA === rankB ? a.documentId > b.documentId : Number(rankA) > Number(rankB);
}

function isOlderThanEntered(report: Reported, due: string | null, entered: EnteredDates): boolean {
  if (entered.lastInspectionDate) return report.inspectionDate < entered.lastInspectionDate;
  // A due date alone still tells of a later inspection, if the report had run out by its entry.
  if (!entered.nextDueDate || !due) return false;
  return due < entered.nextDueDate && due < entered.enteredOn;
}

/** A due date that was entered alone, after this inspection, is taken to be the inspection's own. */
function enteredDueOf({ inspectionDate }: Reported, entered: EnteredDates): string | null {
  const { lastInspectionDate, nextDueDate, enteredOn } = entered;
  if (lastInspectionDate || !nextDueDate) return null;
  return inspectionDate < enteredOn && inspectionDate < nextDueDate ? nextDueDate : null;
}

/**
 * An item's dates follow from its latest inspection alone. So they do not depend on the order in
 * which reports were released or withdrawn.
 */
export function standingFrom(
  entered: EnteredDates,
  intervalMonths: number | null,
  reports: readonly Reported[] = [],
): Standing {
  const withoutReport = {
    lastInspectionDate: entered.lastInspectionDate,
    nextDueDate: entered.nextDueDate ?? dueAfter(entered.lastInspectionDate, intervalMonths),
    result: null,
    documentId: null,
  };
  if (reports.length === 0) return withoutReport;

  const latest = reports.reduce((best, report) => (isLater(report, best) ? report : best));
  const isTheEnteredOne = latest.inspectionDate === entered.lastInspectionDate;
  const due =
    latest.nextDueDate ??
    (isTheEnteredOne ? withoutReport.nextDueDate : dueAfter(latest.inspectionDate, intervalMonths));
  if (isOlderThanEntered(latest, due, entered)) return withoutReport;
  return {
    lastInspectionDate: latest.inspectionDate,
    nextDueDate: due ?? enteredDueOf(latest, entered),
    result: latest.result,
    documentId: latest.documentId,
  };
}
