import type { ListKey } from '@mihenk/shared/content/lists';
import { PAGES } from '@mihenk/shared/urls';
import type { Entry } from './entry';
import { labCategories, labTests } from './laboratory';
import { library } from './library';
import { news } from './news';
import { hero, pages } from './pages';
import { references } from './references';
import { regions } from './regions';
import { lifting } from './services/lifting';
import { material } from './services/material';
import { ndt } from './services/ndt';
import { pressure } from './services/pressure';
import { welding } from './services/welding';
import { specialDays } from './special-days';

const menuItems: Entry<'menuItems'>[] = [
  { name: 'Ana Sayfa', nameEn: 'Home', href: PAGES.home },
  { name: 'Hizmetler', nameEn: 'Services', href: PAGES.services },
  { name: 'Hakkımızda', nameEn: 'About', href: PAGES.about },
  { name: 'Laboratuvar', nameEn: 'Laboratory', href: PAGES.laboratory },
  { name: 'Dökümanlar', nameEn: 'Documents', href: PAGES.documents },
  { name: 'İletişim', nameEn: 'Contact', href: PAGES.contact },
];

function inOrder<T>(entries: T[]): T[] {
  return entries.map((entry, index) => ({ ...entry, order: index + 1 }));
}

function published(type: Entry<'items'>['type'], entries: Entry<'items'>[]): Entry<'items'>[] {
  return inOrder(entries).map((entry) => ({ ...entry, type, formerSlugs: entry.slug }));
}

/** What each list starts with, on the given day. */
export function firstRunLists(today: string): { [Key in ListKey]?: Entry<Key>[] } {
  return {
    items: [
      ...published('hero', [hero]),
      ...published('service', [ndt, welding, pressure, lifting, material]),
      ...published('page', pages),
      ...published(
        'news',
        news.map((article) => ({ ...article, date: today })),
      ),
    ],
    regions: inOrder(regions),
    labCategories: inOrder(labCategories),
    labTests: inOrder(labTests),
    references: inOrder(references),
    specialDays,
    library: inOrder(library).map((document) => ({ ...document, uploadDate: today })),
    menuItems: inOrder(menuItems),
  };
}
