import { equipmentFields } from '@mihenk/shared/contracts/equipment';
import { line } from '@mihenk/shared/contracts/fields';
import type { EquipmentStatus } from '@mihenk/shared/equipment/state';
import { fold } from '@mihenk/shared/text/fold';
import { readDay } from '../../../spreadsheets/read/days';
import {
  isProblem,
  problemAt,
  readIdentifier,
  readText,
  readWholeNumber,
  saysNone,
  shown,
  type Reading,
} from '../../../spreadsheets/read/values';
import type { Value } from '../../../spreadsheets/read/workbook';
import { dateProblem } from '../../equipment/equipment-columns';
import { checked } from './checked';
import type { Clock, Entry, Field, Remark, TableKind } from './table-kind';

export interface ItemValues {
  name: string;
  type: string;
  serialNumber: string;
  site: string;
  maker: string;
  year: number;
  capacity: string;
  intervalMonths: number;
  lastInspectionDate: string;
  nextDueDate: string;
  status: EquipmentStatus;
  /** Never stored. It keeps a list of several organizations from landing in one. */
  organization: string;
}

const { shape } = equipmentFields;

const IN_SERVICE =
  /^(kullanimda|aktif|faal|calisiyor|serviste|evet|in.?service|in use|active|yes|true|1)\.?$/;
const RETIRED =
  /^((kullanim|hizmet|servis).?disi|pasif|hurda|hayir|retired|out of (service|use)|inactive|scrapped|no|false|0)\.?$/;

function readStatus(value: Value): Reading<EquipmentStatus> {
  const word = fold(shown(value));
  if (IN_SERVICE.test(word)) return 'in-service';
  if (RETIRED.test(word)) return 'retired';
  return saysNone(value) ? null : problemAt('import_cell_status', value);
}

const ONCE = '(?:1|bir)(?: kez| defa| kere)?';
const INTERVAL = new RegExp(
  `^(?:(\\d{1,3}) ?)?(?:(yillik|senelik|(?:yilda|senede) ${ONCE}|yearly|annual(?:ly)?|(?<=\\d ?)(?:yil|sene|years?))|(aylik|ayda ${ONCE}|monthly))\\.?$`,
);

function readInterval(value: Value): Reading<number> {
  const word = fold(shown(value));
  const [, count = '1', years, months] = INTERVAL.exec(word) ?? [];
  if (years ?? months) return Number(count) * (years ? 12 : 1);
  return readWholeNumber(value, /^(ay|months?)$/);
}

function readYear(value: Value, { timeZone }: Clock): Reading<number> {
  const year = readWholeNumber(value);
  if (year === null || (typeof year === 'number' && year < 10_000)) return year;
  if (typeof value !== 'string' && !('format' in value && value.format.kind === 'date'))
    return year;
  const day = readDay(value, timeZone);
  return day === null || isProblem(day) ? year : Number(day.slice(0, 4));
}

function optionalText(
  schema: Parameters<typeof checked<string>>[0],
  read = readText,
): Field<string>['read'] {
  return (value) => (saysNone(value) ? null : checked(schema, read(value)));
}

const day: Field<string>['read'] = (value, { timeZone }) => readDay(value, timeZone);

function* check(entries: Entry<ItemValues>[], { today }: Clock): Iterable<Remark> {
  const serials = new Map<string, number>();
  for (const { row, serialNumber: value, lastInspectionDate = null, nextDueDate } of entries) {
    const code = dateProblem(lastInspectionDate, nextDueDate, today);
    const field = code === 'inspection_in_future' ? 'lastInspectionDate' : 'nextDueDate';
    if (code) yield { row, field, code };
    if (!value) continue;
    const other = serials.get(fold(value));
    if (other)
      yield { row, field: 'serialNumber', code: 'import_repeated', params: { value, other } };
    else serials.set(fold(value), row);
  }
}

export const EQUIPMENT_TABLE: TableKind<ItemValues> = {
  key: 'serialNumber',
  check,
  fields: {
    name: {
      titles:
        'ekipman ismi, ekipman tanımı, ekipmanın adı, iş ekipmanı adı, makine adı, makina adı, cihaz adı, ad, adı, isim, equipment name, item name, asset name',
      vagueTitles:
        'ekipman, iş ekipmanı, makine, makina, cihaz, tanım, equipment, item, asset, description',
      read: (value) => checked(shape.name, readText(value)),
    },
    type: {
      titles: 'türü, ekipman türü, ekipman tipi, ekipman cinsi, ekipman grubu, equipment type',
      vagueTitles: 'tip, tipi, cins, cinsi, kategori, grup, category, kind',
      read: optionalText(line(100)),
    },
    serialNumber: {
      titles: 'seri numarası, seri nr, ekipman seri no, imalat seri no, serial no, serial nr',
      vagueTitles: 'seri, serial, s/n, imalat no, fabrika no, şasi no',
      read: optionalText(shape.serialNumber, readIdentifier),
    },
    site: {
      titles: 'saha adı, tesis, tesis adı, site name',
      vagueTitles:
        'lokasyon, konum, yer, bulunduğu yer, şantiye, fabrika, şube, iş yeri, location, plant, facility',
      read: optionalText(line(200)),
    },
    maker: {
      titles: 'üretici firma, imalatçı, imalatçı firma, üreticisi, manufacturer',
      vagueTitles: 'marka, markası, marka/model, brand, make',
      read: optionalText(shape.maker),
    },
    year: {
      titles:
        'üretim yılı, imalat yılı, yapım yılı, year of manufacture, manufacture year, year built',
      vagueTitles: 'yıl, yılı, model yılı, imal tarihi, imalat tarihi, üretim tarihi',
      read: (value, clock) => checked(shape.year, readYear(value, clock)),
    },
    capacity: {
      titles: 'kapasitesi',
      vagueTitles: 'kaldırma kapasitesi, hacim, swl, wll, volume',
      read: optionalText(shape.capacity),
    },
    intervalMonths: {
      titles:
        'periyot, periyod, periyodu, kontrol periyodu, muayene periyodu, kontrol aralığı, kontrol sıklığı, interval, inspection interval',
      vagueTitles: 'period, frequency',
      read: (value) => checked(shape.intervalMonths, readInterval(value)),
    },
    lastInspectionDate: {
      titles: 'son muayene, son periyodik kontrol, last inspected, last check',
      vagueTitles: 'kontrol tarihi, muayene tarihi, periyodik kontrol tarihi, inspection date',
      read: day,
    },
    nextDueDate: {
      titles:
        'sonraki muayene, bir sonraki kontrol, bir sonraki muayene, gelecek kontrol, gelecek muayene, sonraki periyodik kontrol, bir sonraki periyodik kontrol, next due, next inspection',
      vagueTitles: 'geçerlilik tarihi, son geçerlilik tarihi, due, valid until',
      read: day,
    },
    status: {
      titles: 'ekipman durumu, in service',
      vagueTitles: 'durum, durumu',
      doubtsVagueTitles: true,
      read: readStatus,
    },
    organization: {
      titles: 'firma adı, müşteri, müşteri adı, organisation, company, customer',
      read: optionalText(line(200)),
    },
  },
};
