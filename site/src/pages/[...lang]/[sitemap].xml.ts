import { DEFAULT_LANGUAGE } from '@mihenk/shared/language';
import type { APIContext } from 'astro';
import { manyPages, type PageProps } from '../../cms/static-paths';
import { sitemapsOf, sitemapXml, type Sitemap } from '../../seo/sitemap';
import { xmlResponse } from '../../seo/xml';

// An item has the same path and time in each language, so one edition tells all.
export const getStaticPaths = manyPages(({ frame, services, news, pages }) =>
  (frame.language === DEFAULT_LANGUAGE ? sitemapsOf([...services, ...news, ...pages]) : []).map(
    (sitemap) => ({ params: { sitemap: sitemap.name }, props: sitemap }),
  ),
);

export function GET({ props }: APIContext<PageProps & Sitemap>): Response {
  return xmlResponse(sitemapXml(props, props.frame));
}
