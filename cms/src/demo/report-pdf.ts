import type { Document } from '@mihenk/shared/contracts/documents';
import { groupedCode, verificationPath } from '@mihenk/shared/verification-code';
import QRCode from 'qrcode';
import { publicLink } from '../runtime/current-config';
import { box, COLOURS, onePagePdf, text } from './pdf';

const LEFT = 56;
const WIDTH = 483;
const ROW = 24;
const QR_MODULE = 2.5;
const QUIET = { size: 9, colour: COLOURS.quiet };

function rows(top: number, columns: number[], lines: string[][], hasHeader: boolean): string[] {
  return lines.flatMap((cells, row) => [
    ...cells.map((cell, column) =>
      text(
        LEFT + (columns[column] ?? 0),
        top + row * ROW,
        cell,
        (hasHeader ? row : column) === 0 ? QUIET : {},
      ),
    ),
    box(LEFT, top + row * ROW + 8, WIDTH, 0.5, COLOURS.line),
  ]);
}

function qr(top: number, link: string): string[] {
  const { size, data } = QRCode.create(link).modules;
  return [...data].flatMap((isDark, index) =>
    isDark
      ? box(
          LEFT + (index % size) * QR_MODULE,
          top + Math.floor(index / size) * QR_MODULE,
          QR_MODULE,
          QR_MODULE,
          '0 0 0',
        )
      : [],
  );
}

/** A revision as its paper, with the QR code that verifies it. */
export function reportPdf(document: Document, findings: string[]): Buffer {
  const { verificationCode, revision, reason } = document;
  const facts = [
    ['Rapor no', `${document.reportNumber}, Rev. ${revision}`],
    ['Müşteri', document.organizationName],
    ['Proje', document.projectId ? `${document.projectCode} · ${document.projectName}` : '-'],
    ['Yöntem', document.method ?? '-'],
    ...(reason
      ? [
          ['Revizyon gerekçesi', reason],
          ['Yerine geçtiği', `Rev. ${revision - 1}`],
        ]
      : []),
  ];
  const results = [
    ['Parça', 'Kapsam', 'Sonuç'],
    ...findings.map((finding) => finding.split(' | ')),
  ];
  return onePagePdf([
    box(0, 0, 595, 8, COLOURS.accent),
    text(LEFT, 60, 'ÖRNEK BELGE. İçeriği kurgusaldır ve geçerliliği yoktur.', {
      size: 9,
      bold: true,
      colour: COLOURS.accent,
    }),
    text(LEFT, 74, 'SAMPLE DOCUMENT. Its content is invented and has no validity.', QUIET),
    text(LEFT, 124, document.name, { size: 18, bold: true }),
    ...rows(164, [0, 120], facts, false),
    text(LEFT, 340, 'Sonuçlar', { size: 12, bold: true }),
    ...rows(368, [0, 220, 350], results, true),
    ...qr(680, publicLink(verificationPath(verificationCode))),
    text(LEFT + 130, 712, 'Doğrulama kodu', QUIET),
    text(LEFT + 130, 730, groupedCode(verificationCode), { size: 12, bold: true }),
  ]);
}
