import { MAX_PREVIEW_ROWS } from '@mihenk/shared/contracts/import-limits';
import type { ImportChange } from '@mihenk/shared/contracts/imports';
import type { TableRead } from './reading/read-table';
import { Remarks } from './remarks';

type Shown = ImportChange['values'];

/** What an import would do, gathered row by row before anything is written. */
export class Plan {
  readonly counts = { created: 0, updated: 0, unchanged: 0 };
  readonly changes: ImportChange[] = [];
  readonly newSites: string[] = [];
  readonly newTypes: string[] = [];
  readonly problems: Remarks;
  readonly notes: Remarks;

  constructor(private readonly read: TableRead) {
    this.problems = new Remarks(read.problems);
    this.notes = new Remarks(read.notes);
  }

  hasColumn(name: string): boolean {
    return this.read.layout.columns.some(({ field }) => field === name);
  }

  /** Both kinds of change get their share of the preview, so new rows hide no overwritten one. */
  count<Row>(row: number, before: Row | undefined, after: Row, show: (row: Row) => Shown): void {
    const action = before ? 'updated' : 'created';
    this.counts[action] += 1;
    if (this.counts[action] > MAX_PREVIEW_ROWS) return;
    const [old, values] = [before && show(before), show(after)];
    const changed = old ? Object.keys(values).filter((name) => values[name] !== old[name]) : [];
    this.changes.push({ row, action, values, changed });
  }
}
