import type { Equipment } from '@mihenk/shared/contracts/equipment';
import type { InspectionResult } from '@mihenk/shared/equipment/due-dates';
import type { Company } from './company';
import type { SampleReport } from './report-samples';

export interface SampleItem extends Partial<Pick<Equipment, 'year' | 'capacity' | 'status'>> {
  name: string;
  serialNumber: string;
  type: string;
  site: keyof Company['sites'];
  /** The last inspection and the due date as they were entered, counted from today. */
  last?: number;
  due?: number;
}

const LIFTING = 'Kaldırma Ekipmanı';
const VESSEL = 'Basınçlı Kap';
const INSTRUMENT = 'Ölçüm Cihazı (Kalibrasyon)';

// prettier-ignore
export const ITEMS = {
  crane: { name: 'Köprülü Vinç KV-1', serialNumber: 'DEMO-KV-0417', type: LIFTING, site: 'plant', year: 2016, capacity: '10 t' },
  jib: { name: 'Pergel Vinç PV-1', serialNumber: 'DEMO-PV-0032', type: LIFTING, site: 'plant', year: 2020, capacity: '2 t' },
  hoist: { name: 'Zincirli Caraskal', serialNumber: 'DEMO-ZC-1180', type: LIFTING, site: 'plant', year: 2012, capacity: '3 t' },
  forklift: { name: 'Dizel Forklift F-1', serialNumber: 'DEMO-FL-2204', type: LIFTING, site: 'plant', year: 2021, capacity: '3,5 t', last: -345 },
  reachTruck: { name: 'Akülü Forklift F-2', serialNumber: 'DEMO-FL-2291', type: LIFTING, site: 'plant', year: 2023, capacity: '1,6 t', last: -345 },
  firstTank: { name: 'Hava Tankı HT-1', serialNumber: 'DEMO-HT-0044', type: VESSEL, site: 'plant', year: 2014, capacity: '1.000 L, 11 bar' },
  secondTank: { name: 'Hava Tankı HT-2', serialNumber: 'DEMO-HT-0045', type: VESSEL, site: 'plant', year: 2019, capacity: '500 L, 11 bar' },
  boiler: { name: 'Buhar Kazanı', serialNumber: 'DEMO-BK-0007', type: 'Kazan', site: 'plant', year: 2011, capacity: '4 t/h, 10 bar', last: -310 },
  earthing: { name: 'Ana Pano ve Topraklama Tesisatı', serialNumber: 'DEMO-ET-0001', type: 'Elektrik Tesisatı', site: 'plant', last: -220 },
  scaffold: { name: 'T-104 Çevre İskelesi', serialNumber: 'DEMO-IS-0104', type: 'İskele', site: 'yard', last: -195 },
  firePump: { name: 'Yangın Pompası ve Hidrant Hattı', serialNumber: 'DEMO-YT-0002', type: 'Yangın Tesisatı', site: 'yard', year: 2018, last: -130 },
  gauge: { name: 'Test Manometresi', serialNumber: 'DEMO-MN-0310', type: INSTRUMENT, site: 'yard', capacity: '0-25 bar', last: -285, due: 80 },
  wrench: { name: 'Tork Anahtarı', serialNumber: 'DEMO-TA-0056', type: INSTRUMENT, site: 'yard', capacity: '40-200 N·m' },
  oldTank: { name: 'Eski Kompresör Tankı', serialNumber: 'DEMO-HT-0009', type: VESSEL, site: 'plant', year: 1998, capacity: '300 L, 8 bar', last: -900, status: 'retired' },
} satisfies Record<string, SampleItem>;

export type ItemIds = Record<keyof typeof ITEMS, string>;

/** An item, its result, and the day of its inspection counted from today. */
export type SampleResult = [item: keyof ItemIds, result: InspectionResult, day: number];

export const LIFTING_REPORT = 'DEMO-PK-010';

// prettier-ignore
export const INSPECTION_REPORTS: (Omit<SampleReport, 'job'> & { day: number; results: SampleResult[] })[] = [
  {
    reportNumber: 'DEMO-PK-009', name: 'Geçen yılın periyodik kontrol raporu', method: 'VT', day: -358, steps: ['sign', 'release', 'read'],
    results: [['crane', 'fit', -360], ['jib', 'fit', -360], ['hoist', 'fit-with-remarks', -360], ['firstTank', 'fit', -374], ['secondTank', 'fit', -374]],
    findings: ['Köprülü Vinç KV-1 | Yük deneyi | Uygun', 'Pergel Vinç PV-1 | Yük deneyi | Uygun', 'Zincirli Caraskal | Yük deneyi | Şartlı uygun', 'Hava Tankı HT-1 | Hidrostatik test | Uygun', 'Hava Tankı HT-2 | Hidrostatik test | Uygun'],
  },
  {
    reportNumber: LIFTING_REPORT, name: 'Pergel vinç ve caraskal periyodik kontrol raporu', method: 'VT', day: -12, steps: ['sign', 'release'],
    results: [['jib', 'fit-with-remarks', -13], ['hoist', 'unfit', -13]],
    findings: ['Pergel Vinç PV-1 | Yük deneyi | Şartlı uygun', 'Zincirli Caraskal | Gözle muayene | Uygun değil'],
  },
];

/** For the other sample reports: a withdrawn one, a released one and a draft. */
export const LATER_RESULTS: Record<string, SampleResult> = {
  'DEMO-UT-004': ['firstTank', 'fit', -9],
  'DEMO-PK-005': ['secondTank', 'fit', -9],
  'DEMO-PK-008': ['crane', 'fit', 0],
};
