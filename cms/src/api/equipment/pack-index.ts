import type { Equipment } from '@mihenk/shared/contracts/equipment';
import type { Language, Text } from '@mihenk/shared/language';
import { groupedCode, verificationPath } from '@mihenk/shared/verification-code';
import { config, publicLink } from '../../runtime/current-config';
import type { Cell, Column, Sheet } from '../../spreadsheets/sheet';
import type { Packed } from '../document/zip-index';
import { registerColumns } from './register-sheet';

const NO_REPORT: Text = { tr: 'Bu pakette raporu yok', en: 'No report in this pack' };

/** A row for every item, so that an auditor also sees which ones lack a report. */
export function packIndex(
  items: readonly Equipment[],
  packed: readonly Packed[],
  language: Language,
): Sheet<Equipment> {
  const reports = new Map(packed.map((report) => [report.id, report]));
  const column = (
    title: Text,
    width: number,
    cell: (report: Packed) => Cell,
    without?: string,
  ): Column<Equipment> => ({
    title,
    width,
    cell: ({ currentReport }): Cell => {
      const report = reports.get(currentReport?.documentId ?? '');
      return report ? cell(report) : without;
    },
  });
  const columns = [
    column({ tr: 'Dosya', en: 'File' }, 36, (report) => report.entryName, NO_REPORT[language]),
    ...registerColumns(language),
    column({ tr: 'Revizyon', en: 'Revision' }, 10, (report) => report.revision),
    column({ tr: 'Doğrulama Kodu', en: 'Verification Code' }, 28, (report) =>
      groupedCode(report.verificationCode),
    ),
    column({ tr: 'Doğrulama Adresi', en: 'Verification Link' }, 50, (report) =>
      publicLink(verificationPath(report.verificationCode)),
    ),
    column({ tr: 'SHA-256', en: 'SHA-256' }, 66, (report) => report.sha256),
  ];
  const name = { tr: 'Dizin', en: 'Index' };
  return { name, columns, rows: items, language, timeZone: config().timeZone };
}
