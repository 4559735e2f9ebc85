import { FIXED_PAGE_SLUGS } from '@mihenk/shared/content/lists/items';
import type { PublicContent } from '@mihenk/shared/content/public-content';
import { pick } from '@mihenk/shared/content/translation';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '@mihenk/shared/language';
import { companyOf } from './company';
import { entryOf } from './entries';
import { labGroupsOf } from './lab-groups';
import { libraryDocumentOf } from './library';
import { listsOf } from './lists';
import { localizeHref, phoneOf } from './localize';
import type { Edition, Entry, Frame, Pictures } from './model';
import { newestFirst } from './news';

const FOOTER_SERVICES = 6;

type Setting = Pick<Frame, 'publicUrl' | 'timeZone' | 'year' | 'preview'>;

export function languagesOf({ settings }: PublicContent): readonly Language[] {
  return settings.features.multiLanguage ? LANGUAGES : [DEFAULT_LANGUAGE];
}

export function editionsOf(
  content: PublicContent,
  pictures: Pictures,
  { publicUrl, timeZone, year, preview }: Setting,
): Edition[] {
  const languages = languagesOf(content);
  const ofType = (type: Entry['type']): PublicContent['items'] =>
    content.items.filter((item) => item.type === type);
  const byType = [
    ofType('hero'),
    ofType('page'),
    ofType('service'),
    ofType('news').sort(newestFirst),
  ];
  return languages.map((language) => {
    const [heroes = [], pages = [], services = [], news = []] = byType.map((items) =>
      items.map((item) => entryOf(item, language, pictures)),
    );
    const lists = listsOf(content, language, pictures);
    const frame: Frame = {
      preview,
      language,
      languages,
      publicUrl,
      timeZone,
      year,
      company: companyOf(content.settings, language, pictures),
      menu: content.menuItems.map((item) => ({
        href: localizeHref(item.href, language),
        name: pick(item, 'name', language),
      })),
      footer: {
        services: services
          .slice(0, FOOTER_SERVICES)
          .map(({ href, title }) => ({ href, name: title })),
        lists: (['references', 'news'] as const).filter(
          (page) => (page === 'news' ? news : lists[page]).length > 0,
        ),
      },
    };
    return {
      ...lists,
      frame,
      hero: heroes[0],
      about: pages.find(({ slug }) => slug === 'about'),
      laboratory: pages.find(({ slug }) => slug === 'laboratory'),
      services,
      news,
      pages: pages.filter(({ slug }) => !FIXED_PAGE_SLUGS.includes(slug)),
      regions: lists.regions.map((region) => ({ ...region, phone: phoneOf(region.contactPhone) })),
      labGroups: labGroupsOf(content, language),
      library: content.library.map((record) => libraryDocumentOf(record, language, pictures)),
    };
  });
}
