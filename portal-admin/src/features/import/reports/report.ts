import type { FileMatch, MatchedItem } from '@mihenk/shared/contracts/imports';
import type { InspectionResult } from '@mihenk/shared/equipment/due-dates';
import { isCalendarDay } from '@mihenk/shared/dates';

/** One file, with what staff have said about it. */
export interface Report {
  key: number;
  file: File;
  match: FileMatch;
  isIncluded: boolean;
  items: MatchedItem[];
  result: InspectionResult | '';
  date: string;
  /** For a new document. */
  reportNumber: string;
  /** Its document, once the file has arrived. */
  documentId?: string;
  isSaved?: boolean;
  /** From 0 to 1 while its file is on its way. */
  progress?: number;
  failure?: string;
}

/** Those of its items that its document already covers, with results of their own. */
export function coveredIds({ document }: FileMatch): string[] {
  return document && document.file !== 'other' ? document.equipmentIds : [];
}

export function needsResult({ items, match }: Pick<Report, 'items' | 'match'>): boolean {
  return items.length === 0 || items.some(({ id }) => !coveredIds(match).includes(id));
}

export function isNewDocument({ documentId, match: { document } }: Report): boolean {
  return !documentId && (!document || document.file === 'other');
}

let lastKey = 0;

export function reportFor(file: File, match: FileMatch): Report {
  const items = match.items.filter(
    ({ id }) => !match.isAmbiguous || coveredIds(match).includes(id),
  );
  const holds = match.document?.file;
  const isIncluded = holds === 'same' ? needsResult({ items, match }) : holds !== 'other';
  return {
    key: ++lastKey,
    file,
    match,
    isIncluded,
    items,
    result: '',
    date: match.date ?? '',
    reportNumber: '',
  };
}

export function stateOf(report: Report): 'uploaded' | 'left' | 'incomplete' | 'ready' {
  if (report.isSaved) return 'uploaded';
  if (!report.isIncluded) return 'left';
  const isTold = report.items.length > 0 && report.result && isCalendarDay(report.date);
  return isTold || !needsResult(report) ? 'ready' : 'incomplete';
}
