import type { Document } from '@mihenk/shared/contracts/documents';
import type { Work } from './projects';

type Step = 'sign' | 'release' | 'suspend' | 'archive' | 'read' | { revise: string };

export interface SampleReport extends Pick<Document, 'name' | 'method'> {
  reportNumber: string;
  type?: Document['type'];
  job: keyof Work['jobs'];
  /** Part, extent and result, parted by ` | `. */
  findings: string[];
  /** What happens to the draft, in order. */
  steps: Step[];
}

const ISSUED: Step[] = ['sign', 'release'];

// prettier-ignore
export const REPORTS: SampleReport[] = [
  {
    reportNumber: 'DEMO-RT-001', name: 'Buhar hattı radyografi raporu', method: 'RT', job: 'welds', steps: [...ISSUED, 'read', 'archive'],
    findings: ['Alın kaynağı B-01 | Tam çevre | Kabul', 'Alın kaynağı B-02 | Tam çevre | Onarım sonrası kabul', 'Alın kaynağı B-03 | Tam çevre | Kabul'],
  },
  {
    reportNumber: 'DEMO-VT-002', name: 'Taban kaynakları gözle muayene raporu', method: 'VT', job: 'floor', steps: [...ISSUED, 'read'],
    findings: ['Bindirme kaynakları | %100 | Kabul', 'Çevre sacı alın kaynakları | %100 | Kabul'],
  },
  {
    reportNumber: 'DEMO-MT-003', name: 'Taban kaynakları manyetik parçacık raporu', method: 'MT', job: 'floor',
    steps: [...ISSUED, 'read', { revise: 'Kullanılan cihazın seri numarası eklendi.' }, 'sign'],
    findings: ['Taban-gövde köşe kaynağı, iç | %100 | Kabul', 'Taban-gövde köşe kaynağı, dış | %100 | Kabul'],
  },
  {
    reportNumber: 'DEMO-UT-004', name: 'Hava tankı HT-1 et kalınlığı ölçümü', method: 'UT', job: 'vessels', steps: [...ISSUED, 'suspend'],
    findings: ['Gövde | 12 nokta | En az 7,8 mm', 'Bombeler | 8 nokta | En az 8,4 mm'],
  },
  {
    reportNumber: 'DEMO-PK-005', name: 'Hava tankı HT-2 periyodik kontrol belgesi', type: 'certificate', method: 'VT', job: 'vessels', steps: ISSUED,
    findings: ['Gövde ve bombeler | İç ve dış yüzey | Uygun', 'Emniyet ventili | Açma basıncı | Uygun', 'Manometre | Gösterge | Uygun'],
  },
  {
    reportNumber: 'DEMO-UT-006', name: 'Gövde kaynakları ultrasonik muayene raporu', method: 'UT', job: 'shell',
    steps: [...ISSUED, 'read', { revise: 'D-3 kaynağının numarası yanlış yazılmıştı.' }, ...ISSUED],
    findings: ['Düşey kaynak D-1 | 2.400 mm | Kabul', 'Düşey kaynak D-2 | 2.400 mm | Kabul', 'Düşey kaynak D-3 | 2.400 mm | Onarım sonrası kabul', 'Yatay kaynak Y-1 | 6.000 mm | Kabul'],
  },
  {
    reportNumber: 'DEMO-PT-007', name: 'Nozul kaynakları penetrant raporu', method: 'PT', job: 'nozzles', steps: ['sign'],
    findings: ['Giriş nozulu N1 | %100 | Kabul', 'Çıkış nozulu N2 | %100 | Kabul', 'Menhol M1 | %100 | Kabul'],
  },
  { reportNumber: 'DEMO-PK-008', name: 'Köprülü vinç periyodik kontrol raporu', method: 'VT', job: 'cranes', steps: [], findings: [] },
];
