import { organizations } from '@mihenk/shared/contracts/organizations';
import { fold } from '@mihenk/shared/text/fold';
import {
  problemAt,
  readIdentifier,
  readText,
  saysNone,
  type Reading,
} from '../../../spreadsheets/read/values';
import type { Value } from '../../../spreadsheets/read/workbook';
import { checked } from './checked';
import type { Entry, Remark, TableKind } from './table-kind';

export type OrganizationValues = Record<'name' | 'taxOffice' | 'taxNumber' | 'address', string>;

const { shape } = organizations.create.body;

export function taxKey(taxNumber: string): string {
  return fold(taxNumber).replace(/[ .-]/g, '');
}

function readTaxNumber(value: Value): Reading<string> {
  if (saysNone(value)) return null;
  const number = readIdentifier(value);
  // A Turkish one has ten digits. A shorter, foreign one passes when its cell holds text.
  if (typeof value !== 'string' && typeof number === 'string' && /^\d{1,9}$/.test(number))
    return problemAt('import_cell_lost_zero', value);
  return checked(shape.taxNumber, number);
}

/** Two rows may share a name only if their tax numbers tell them apart. */
function* check(entries: Entry<OrganizationValues>[]): Iterable<Remark> {
  const taxNumbers = new Map<string, number>();
  const names = new Map<string, Entry<OrganizationValues>>();
  for (const entry of entries) {
    const { row, name = '', taxNumber } = entry;
    const repeated = (field: string, value: string, other: number): Remark => ({
      row,
      field,
      code: 'import_repeated',
      params: { value, other },
    });
    const other = taxNumber && taxNumbers.get(taxKey(taxNumber));
    const namesake = names.get(fold(name));
    if (other) yield repeated('taxNumber', taxNumber, other);
    else if (namesake && !(namesake.taxNumber && taxNumber))
      yield repeated('name', name, namesake.row);
    if (taxNumber && !other) taxNumbers.set(taxKey(taxNumber), row);
    if (name && !namesake) names.set(fold(name), entry);
  }
}

export const ORGANIZATION_TABLE: TableKind<OrganizationValues> = {
  key: 'taxNumber',
  check,
  fields: {
    name: {
      titles:
        'unvan, unvanı, firma unvanı, ticari unvan, ticaret unvanı, cari unvan, şirket adı, şirket unvanı, müşteri adı, kuruluş adı, company name, organization name, organisation name, customer name',
      vagueTitles:
        'firma, şirket, müşteri, kuruluş, cari adı, ad, adı, company, organization, organisation, customer, client',
      read: (value) => checked(shape.name, readText(value)),
    },
    taxOffice: {
      titles: 'v.d., vergi d.',
      read: (value) => (saysNone(value) ? null : checked(shape.taxOffice, readText(value))),
    },
    taxNumber: {
      titles:
        'vergi numarası, vergi kimlik no, vergi kimlik numarası, vkn, vkn/tckn, tax no, tax id',
      vagueTitles: 'v.no, vat number, vat no',
      read: readTaxNumber,
    },
    address: {
      titles: 'adresi, firma adresi, açık adres',
      vagueTitles: 'fatura adresi, billing address',
      read: (value) => (saysNone(value) ? null : checked(shape.address, readText(value))),
    },
  },
};
