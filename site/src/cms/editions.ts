import { FIXED_PAGE_SLUGS } from '@mihenk/shared/content/lists/items';
import type { PublicContent } from '@mihenk/shared/content/public-content';
import { pick } from '@mihenk/shared/content/translation';
import { dayIn } from '@mihenk/shared/dates';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '@mihenk/shared/language';
import { companyOf } from './company';
import { entryOf } from './entries';
import { labGroupsOf } from './lab-groups';
import { libraryDocumentOf } from './library';
import { listsOf } from './lists';
import { localizeHref, phoneOf } from './localize';
import type { Edition, Entry, Pictures } from './model';

export function languagesOf({ settings }: PublicContent): readonly Language[] {
  return settings.features.multiLanguage ? LANGUAGES : [DEFAULT_LANGUAGE];
}

function newestFirst(a: Entry, b: Entry): number {
  const key = ({ date, createdAt }: Entry): string =>
    `${date ?? createdAt.slice(0, 10)} ${createdAt}`;
  return key(a) < key(b) ? 1 : -1;
}

export function editionsOf(
  content: PublicContent,
  pictures: Pictures,
  timeZone: string,
): Edition[] {
  const languages = languagesOf(content);
  return languages.map((language) => {
    const entries = content.items.map((item) => entryOf(item, language, pictures));
    const ofType = (type: Entry['type']): Entry[] => entries.filter((entry) => entry.type === type);
    const pages = ofType('page');
    const lists = listsOf(content, language, pictures);
    return {
      ...lists,
      language,
      languages,
      timeZone,
      year: dayIn(timeZone).slice(0, 4),
      company: companyOf(content.settings, language, pictures),
      menu: content.menuItems.map((item) => ({
        href: localizeHref(item.href, language),
        name: pick(item, 'name', language),
      })),
      hero: ofType('hero')[0],
      about: pages.find(({ slug }) => slug === 'about'),
      laboratory: pages.find(({ slug }) => slug === 'laboratory'),
      services: ofType('service'),
      news: ofType('news').sort(newestFirst),
      pages: pages.filter(({ slug }) => !FIXED_PAGE_SLUGS.includes(slug)),
      regions: lists.regions.map((region) => ({ ...region, phone: phoneOf(region.contactPhone) })),
      labGroups: labGroupsOf(content, language),
      library: content.library.map((record) => libraryDocumentOf(record, language, pictures)),
    };
  });
}
