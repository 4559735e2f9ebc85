import { BY_STATUS, description, name, order, status } from '../common-fields';
import { list } from '../descriptor';

const detail = { kind: 'line', bilingual: true, max: 250 } as const;

export const labTests = list({
  name: 'lab-tests',
  model: 'lab-test',
  label: { tr: 'Laboratuvar testi', en: 'Laboratory test' },
  plural: { tr: 'Laboratuvar testleri', en: 'Laboratory tests' },
  titleField: 'name',
  visibility: BY_STATUS,
  sortBy: 'order',
  searchIn: ['name', 'category'],
  filters: ['status', 'category'],
  fields: {
    name,
    category: {
      kind: 'line',
      label: { tr: 'Kategori', en: 'Category' },
      hint: {
        tr: 'Laboratuvar kategorilerinden birinin adı.',
        en: 'The name of one of the laboratory categories.',
      },
      bilingual: true,
      max: 200,
      default: 'Mekanik Testler',
    },
    description: { ...description, required: true },
    method: { ...detail, label: { tr: 'Yöntem', en: 'Method' } },
    equipment: { ...detail, label: { tr: 'Ekipman', en: 'Equipment' } },
    standards: { ...detail, label: { tr: 'Standartlar', en: 'Standards' } },
    duration: { ...detail, label: { tr: 'Süre', en: 'Duration' } },
    sampleRequirements: {
      ...description,
      label: { tr: 'Numune gereksinimleri', en: 'Sample requirements' },
    },
    reportFormat: { ...detail, label: { tr: 'Rapor formatı', en: 'Report format' } },
    order,
    status,
  },
});
