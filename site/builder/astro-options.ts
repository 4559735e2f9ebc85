import react from '@astrojs/react';
import type { AstroIntegration, AstroUserConfig } from 'astro';
import { passthroughImageService } from 'astro/config';
import { cmsContent, type ContentSource } from './cms-content';
import { lessTreeShaking } from './less-tree-shaking';
import { maintenancePage } from './maintenance-page';

interface Setting extends ContentSource {
  publicUrl: string;
  /** The sources of `@mihenk/shared`, which an installed package has no link to. */
  sharedDir: string;
}

const clientDirectives: AstroIntegration = {
  name: 'client-directives',
  hooks: {
    'astro:config:setup': ({ addClientDirective }): void => {
      for (const name of ['intent', 'today']) {
        addClientDirective({ name, entrypoint: `./src/islands/directives/${name}.ts` });
      }
    },
  },
};

/** The one Astro configuration, for the warm builder and for a bare `astro build`. */
export function astroOptions({ publicUrl, sharedDir, ...source }: Setting): AstroUserConfig {
  return {
    site: publicUrl,
    cacheDir: './.cache',
    trailingSlash: 'never',
    scopedStyleStrategy: 'class',
    // Several pages at a time, so that one is rendered while another is being written.
    build: { format: 'directory', inlineStylesheets: 'never', concurrency: 8 },
    // Astro's own service would load a second, older sharp into the process.
    image: { service: passthroughImageService() },
    integrations: [
      cmsContent(source),
      // React 18's stream can put a zero byte before a letter such as `ş`.
      react({ experimentalDisableStreaming: true }),
      clientDirectives,
      maintenancePage,
      lessTreeShaking,
    ],
    vite: {
      resolve: { alias: { '@mihenk/shared': sharedDir } },
      css: { postcss: {} },
      // Left external, Astro's dependencies would be looked up from the data folder.
      ssr: { noExternal: true, external: ['react', 'react-dom'] },
      build: {
        cssCodeSplit: false,
        reportCompressedSize: false,
        // A drawing is used on many pages, so it stays a file that browsers can keep.
        assetsInlineLimit: (file) => (file.includes('/drawings/') ? false : undefined),
      },
    },
  };
}
