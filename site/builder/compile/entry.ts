import type { GetStaticPathsResult, RouteData, SSRManifest } from 'astro';
import { App } from 'astro/app';
import { provideEditions } from '../../src/cms/current-editions';
import type { Edition } from '../../src/cms/model';
import type { CompiledPages, Page } from '../compiled-site';

interface PageModule {
  getStaticPaths?: () => Promise<GetStaticPathsResult>;
}

/** Web servers look for these two as plain files. Every other page is the index of a folder. */
const PLAIN_FILES = ['/404', '/503'];

function pathOf({ segments }: RouteData, params: Record<string, unknown>): string {
  let path = '';
  for (const parts of segments) {
    let segment = '';
    for (const { content, dynamic, spread } of parts)
      segment += dynamic ? (params[spread ? content.slice(3) : content] ?? '') : content;
    if (segment) path += `/${segment}`;
  }
  return path;
}

function fileOf(route: RouteData, path: string): string {
  if (route.type === 'endpoint') return path;
  return PLAIN_FILES.includes(path) ? `${path}.html` : `${path}/index.html`;
}

/** Astro calls this with the compiled routes, and exports what it returns. */
export function createExports(manifest: SSRManifest): CompiledPages {
  const app = new App(manifest, false);
  const routes = manifest.routes
    .map(({ routeData }) => routeData)
    .filter(({ origin }) => origin === 'project');

  async function render(routeData: RouteData, path: string, props: object): Promise<Buffer> {
    const request = new Request(`http://site.invalid${path}`);
    const response = await app.render(request, { routeData, locals: props });
    // Astro has logged the cause.
    if (response.status >= 500 || !response.body)
      throw new Error(`The page ${fileOf(routeData, path).slice(1)} could not be rendered`);
    return Buffer.from(await response.arrayBuffer());
  }

  async function pagesOf(route: RouteData): Promise<Page[]> {
    const module = (await (await manifest.pageMap?.get(route.component)?.())?.page()) as PageModule;
    const paths = (await module.getStaticPaths?.()) ?? [{ params: {} }];
    return paths.map(({ params, props = {} }) => {
      const path = pathOf(route, params);
      return { file: fileOf(route, path), props, render: () => render(route, path, props) };
    });
  }

  return {
    async listPages(editions: Edition[]): Promise<Page[]> {
      provideEditions(Promise.resolve(editions));
      try {
        return (await Promise.all(routes.map(pagesOf))).flat();
      } finally {
        provideEditions(undefined);
      }
    },
  };
}
