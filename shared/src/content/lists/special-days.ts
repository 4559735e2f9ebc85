import { BY_FLAG, description, image, isActive, title } from '../common-fields';
import { list } from '../descriptor';

export const specialDays = list({
  name: 'special-days',
  model: 'special-day',
  label: { tr: 'Özel gün', en: 'Special day' },
  plural: { tr: 'Özel günler', en: 'Special days' },
  titleField: 'title',
  visibility: BY_FLAG,
  sortBy: 'date',
  searchIn: ['title', 'description'],
  filters: ['isActive', 'type', 'date'],
  fields: {
    title,
    description: { ...description, required: true },
    date: {
      kind: 'monthDay',
      label: { tr: 'Tarih (AA-GG)', en: 'Date (MM-DD)' },
      hint: { tr: 'Örnek: 29 Ekim için 10-29', en: 'For example, 10-29 for 29 October' },
      required: true,
    },
    type: {
      kind: 'choice',
      label: { tr: 'Tür', en: 'Type' },
      choices: {
        celebration: { tr: 'Kutlama', en: 'Celebration' },
        commemoration: { tr: 'Anma', en: 'Commemoration' },
        holiday: { tr: 'Tatil', en: 'Holiday' },
        announcement: { tr: 'Duyuru', en: 'Announcement' },
      },
      default: 'celebration',
    },
    image,
    backgroundColor: {
      kind: 'color',
      label: { tr: 'Arka plan rengi', en: 'Background colour' },
      default: '#1e40af',
    },
    textColor: {
      kind: 'color',
      label: { tr: 'Metin rengi', en: 'Text colour' },
      default: '#ffffff',
    },
    showDuration: {
      kind: 'integer',
      label: { tr: 'Gösterim süresi (saniye)', en: 'Display duration (seconds)' },
      min: 5,
      max: 60,
      default: 10,
    },
    isActive,
  },
});
