import { APP, SERVER } from '@mihenk/shared/urls';
import type { APIContext } from 'astro';
import { sitePage, type PageProps } from '../../cms/static-paths';

const PRIVATE = [...Object.values(APP), SERVER.api, SERVER.cms, SERVER.preview];

export const getStaticPaths = sitePage();

export function GET({ props }: APIContext<PageProps>): Response {
  const lines = [
    'User-agent: *',
    // A bare prefix would also shut out a page such as `/administration`.
    ...PRIVATE.flatMap((path) => [`Disallow: ${path}$`, `Disallow: ${path}/`]),
    '',
    `Sitemap: ${new URL('/sitemap.xml', props.frame.publicUrl).href}`,
  ];
  return new Response(`${lines.join('\n')}\n`);
}
