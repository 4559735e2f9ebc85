import type { Document } from '@mihenk/shared/contracts/documents';
import { DOCUMENT_STATUS_LABELS, DOCUMENT_TYPE_LABELS } from '@mihenk/shared/document-labels';
import { hasDraftCorrection } from '@mihenk/shared/document-state';
import type { Language } from '@mihenk/shared/language';
import { groupedCode, verificationPath } from '@mihenk/shared/verification-code';
import { config, publicLink } from '../../runtime/current-config';
import type { Column, Sheet } from '../../spreadsheets/sheet';

/** A document with the name that its file has in the ZIP. */
export type Packed = Document & { entryName: string };

function column(
  tr: string,
  en: string,
  width: number,
  cell: Column<Packed>['cell'],
): Column<Packed> {
  return { title: { tr, en }, width, cell };
}

export function indexSheet(rows: Iterable<Packed>, language: Language): Sheet<Packed> {
  const columns = [
    column('Dosya', 'File', 40, (row) => row.entryName),
    column('Döküman', 'Document', 40, (row) => row.name),
    column('Rapor numarası', 'Report number', 20, (row) => row.reportNumber),
    column('Revizyon', 'Revision', 10, (row) => row.revision),
    column('Tür', 'Type', 12, (row) => DOCUMENT_TYPE_LABELS[row.type][language]),
    column('Yöntem', 'Method', 9, (row) => row.method),
    column(
      'Durum',
      'Status',
      12,
      (row) => DOCUMENT_STATUS_LABELS[hasDraftCorrection(row) ? 'draft' : row.status][language],
    ),
    column('Yayım tarihi', 'Released', 17, (row) => row.releasedAt && { time: row.releasedAt }),
    column('Firma', 'Organization', 30, (row) => row.organizationName),
    column('Proje kodu', 'Project code', 16, (row) => row.projectCode),
    column('Proje', 'Project', 30, (row) => row.projectName),
    column('Boyut (bayt)', 'Size (bytes)', 13, (row) => row.fileSize),
    column('Doğrulama kodu', 'Verification code', 28, (row) => groupedCode(row.verificationCode)),
    column('Doğrulama adresi', 'Verification link', 50, (row) =>
      publicLink(verificationPath(row.verificationCode)),
    ),
    column('SHA-256', 'SHA-256', 66, (row) => row.sha256),
  ];
  return {
    name: { tr: 'Dizin', en: 'Index' },
    columns,
    rows,
    language,
    timeZone: config().timeZone,
  };
}
