import { APP, SERVER } from '@mihenk/shared/urls';
import { siteUrl } from '../seo/addresses';

const PRIVATE = [...Object.values(APP), SERVER.api, SERVER.cms, SERVER.preview];

export function GET(): Response {
  const lines = [
    'User-agent: *',
    // A bare prefix would also shut out a page such as `/administration`.
    ...PRIVATE.flatMap((path) => [`Disallow: ${path}$`, `Disallow: ${path}/`]),
    '',
    `Sitemap: ${new URL('/sitemap.xml', siteUrl()).href}`,
  ];
  return new Response(`${lines.join('\n')}\n`);
}
