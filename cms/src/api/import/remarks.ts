import { MAX_LISTED_PROBLEMS } from '@mihenk/shared/contracts/import-limits';
import type { ImportLayout, ImportProblem } from '@mihenk/shared/contracts/imports';
import { describeProblem } from '@mihenk/shared/errors';
import type { Language } from '@mihenk/shared/language';
import { columnLetter } from '../../spreadsheets/sheet';
import type { Remark } from './reading/table-kind';

export interface Listed {
  listed: Remark[];
  count: number;
}

/** Counts all that it is given, and keeps the first. */
export class Remarks implements Listed {
  readonly listed: Remark[];
  count: number;

  constructor({ listed, count }: Listed = { listed: [], count: 0 }) {
    this.listed = listed;
    this.count = count;
  }

  add(remark: Remark): void {
    if (++this.count <= MAX_LISTED_PROBLEMS) this.listed.push(remark);
  }

  present({ columns }: ImportLayout, language: Language): ImportProblem[] {
    return this.listed
      .map((remark) => {
        const own = remark.column === undefined ? undefined : columnLetter(remark.column);
        const column = columns.find(
          ({ letter, field }) => letter === own || field === remark.field,
        );
        const letter = column?.letter ?? own ?? null;
        const { row, code } = remark;
        const message = describeProblem(remark, language);
        return { row, column: column?.title || (letter ?? ''), letter, code, message };
      })
      .sort((a, b) => a.row - b.row || place(a.letter).localeCompare(place(b.letter)));
  }
}

const place = (letter: string | null): string => (letter ?? '').padStart(3, '0');
