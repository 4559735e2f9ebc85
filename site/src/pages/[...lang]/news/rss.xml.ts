import { localizedPath, PAGES } from '@mihenk/shared/urls';
import type { APIContext } from 'astro';
import type { Entry } from '../../../cms/model';
import { onePage, type PageProps } from '../../../cms/static-paths';
import { escapeXml, xmlResponse } from '../../../seo/xml';
import { COMMON } from '../../../texts/common';
import { PAGE_TEXTS } from '../../../texts/pages';

const NEWEST = 50;

export const getStaticPaths = onePage(({ news }) => ({ news: news.slice(0, NEWEST) }));

function itemOf({ id, href, title, excerpts, date, createdAt }: Entry, publicUrl: string): string {
  return [
    `<item><title>${escapeXml(title.value)}</title>`,
    `<link>${escapeXml(new URL(href, publicUrl))}</link>`,
    `<guid isPermaLink="false">${escapeXml(id)}</guid>`,
    `<pubDate>${new Date(date ?? createdAt).toUTCString()}</pubDate>`,
    // Readers take a description for HTML, so its text is escaped for that as well.
    `<description>${escapeXml(escapeXml(excerpts.list))}</description></item>`,
  ].join('');
}

export function GET({ props }: APIContext<PageProps & { news: Entry[] }>): Response {
  const { language, company, publicUrl } = props.frame;
  return xmlResponse(
    [
      '<rss version="2.0"><channel>',
      `<title>${escapeXml(`${company.siteName.value}: ${COMMON.news[language]}`)}</title>`,
      `<link>${escapeXml(new URL(localizedPath(PAGES.news, language), publicUrl))}</link>`,
      `<description>${PAGE_TEXTS.newsLead[language]}</description>`,
      `<language>${language}</language>`,
      ...props.news.map((article) => itemOf(article, publicUrl)),
      '</channel></rss>',
    ].join('\n'),
  );
}
