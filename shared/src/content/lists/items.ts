import { image, order, title } from '../common-fields';
import { list } from '../descriptor';

/** Every hero has this slug. */
export const HERO_SLUG = 'hero-section';

/** The pages that feed a fixed route, and so may take its name as their slug. */
export const FIXED_PAGE_SLUGS: readonly string[] = ['about', 'laboratory'];

const serviceDetail = {
  kind: 'textList',
  bilingual: true,
  onlyFor: ['service'],
  separator: 'line',
  maxItems: 50,
  max: 300,
} as const;

export const items = list({
  name: 'items',
  model: 'item',
  label: { tr: 'İçerik', en: 'Content item' },
  plural: { tr: 'İçerikler', en: 'Content items' },
  titleField: 'title',
  visibility: { field: 'status', shown: 'published', hidden: 'draft' },
  drafts: true,
  sortBy: 'order',
  searchIn: ['title', 'content', 'slug'],
  filters: ['type', 'status', 'slug'],
  fields: {
    title,
    type: {
      kind: 'choice',
      label: { tr: 'Tür', en: 'Type' },
      required: true,
      choices: {
        hero: { tr: 'Hero', en: 'Hero' },
        service: { tr: 'Hizmet', en: 'Service' },
        page: { tr: 'Sayfa', en: 'Page' },
        news: { tr: 'Haber', en: 'News' },
      },
    },
    content: {
      kind: 'richText',
      label: { tr: 'İçerik', en: 'Content' },
      required: true,
      bilingual: true,
      max: 200_000,
    },
    slug: {
      kind: 'slug',
      label: { tr: 'Adres (slug)', en: 'Slug' },
      hint: {
        tr: 'Boş bırakılırsa başlıktan üretilir. Eski adresler yenisine yönlendirilir.',
        en: 'Made from the title if left empty. Former addresses redirect to the new one.',
      },
    },
    order,
    image,
    features: { ...serviceDetail, label: { tr: 'Özellikler', en: 'Features' } },
    technicalDetails: {
      ...serviceDetail,
      label: { tr: 'Teknik detaylar', en: 'Technical details' },
    },
    standards: { ...serviceDetail, label: { tr: 'Standartlar', en: 'Standards' } },
    date: {
      kind: 'day',
      label: { tr: 'Haber tarihi', en: 'News date' },
      hint: { tr: 'Boş bırakılırsa bugün.', en: 'Today, if left empty.' },
      onlyFor: ['news'],
    },
    formerSlugs: {
      kind: 'textList',
      label: { tr: 'Eski adresler', en: 'Former slugs' },
      readOnly: true,
      separator: 'line',
      maxItems: 100,
      max: 100,
    },
    status: {
      kind: 'choice',
      label: { tr: 'Durum', en: 'Status' },
      choices: {
        published: { tr: 'Yayında', en: 'Published' },
        draft: { tr: 'Taslak', en: 'Draft' },
      },
      default: 'draft',
    },
  },
});
