import { localizedPath, PAGES } from '@mihenk/shared/urls';
import type { APIContext } from 'astro';
import type { Entry } from '../../../cms/model';
import { editionPaths, type PageProps } from '../../../cms/static-paths';
import { siteUrl } from '../../../seo/addresses';
import { escapeXml, xmlResponse } from '../../../seo/xml';
import { COMMON } from '../../../texts/common';
import { PAGE_TEXTS } from '../../../texts/pages';

const NEWEST = 50;

export const getStaticPaths = editionPaths;

function itemOf({ id, href, title, excerpts, date, createdAt }: Entry): string {
  return [
    `<item><title>${escapeXml(title.value)}</title>`,
    `<link>${escapeXml(new URL(href, siteUrl()))}</link>`,
    `<guid isPermaLink="false">${escapeXml(id)}</guid>`,
    `<pubDate>${new Date(date ?? createdAt).toUTCString()}</pubDate>`,
    // Readers take a description for HTML, so its text is escaped for that as well.
    `<description>${escapeXml(escapeXml(excerpts.list))}</description></item>`,
  ].join('');
}

export function GET({ props }: APIContext<PageProps>): Response {
  const { language, company, news } = props.edition;
  return xmlResponse(
    [
      '<rss version="2.0"><channel>',
      `<title>${escapeXml(`${company.siteName.value}: ${COMMON.news[language]}`)}</title>`,
      `<link>${escapeXml(new URL(localizedPath(PAGES.news, language), siteUrl()))}</link>`,
      `<description>${PAGE_TEXTS.newsLead[language]}</description>`,
      `<language>${language}</language>`,
      ...news.slice(0, NEWEST).map(itemOf),
      '</channel></rss>',
    ].join('\n'),
  );
}
