import { localizedPath, PAGES } from '@mihenk/shared/urls';
import { currentEditions } from '../cms/current-editions';
import type { Edition } from '../cms/model';
import { alternatesOf, siteUrl } from '../seo/addresses';
import { escapeXml, xmlResponse } from '../seo/xml';

function urlsOf({ language, languages, services, news, pages }: Edition): string[] {
  const listed: { path: string; updatedAt?: string }[] = [
    ...Object.values(PAGES).map((path) => ({ path })),
    ...services,
    ...news,
    ...pages,
  ];
  return listed.map(({ path, updatedAt }) =>
    [
      `<url><loc>${escapeXml(new URL(localizedPath(path, language), siteUrl()))}</loc>`,
      updatedAt ? `<lastmod>${updatedAt}</lastmod>` : '',
      ...alternatesOf(path, languages).map(
        ({ hreflang, href }) =>
          `<xhtml:link rel="alternate" hreflang="${hreflang}" href="${escapeXml(href)}"/>`,
      ),
      '</url>',
    ].join(''),
  );
}

export async function GET(): Promise<Response> {
  return xmlResponse(
    [
      '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
      ...(await currentEditions()).flatMap(urlsOf),
      '</urlset>',
    ].join('\n'),
  );
}
