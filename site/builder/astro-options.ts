import react from '@astrojs/react';
import type { AstroIntegration, AstroUserConfig } from 'astro';
import { passthroughImageService } from 'astro/config';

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

/** The one Astro configuration, for compiling the pages and for a plain `astro build`. */
export function astroOptions(...integrations: AstroIntegration[]): AstroUserConfig {
  return {
    cacheDir: './.cache',
    trailingSlash: 'never',
    scopedStyleStrategy: 'class',
    // Several pages at a time, so that one is rendered while another is being written.
    build: { format: 'directory', inlineStylesheets: 'never', concurrency: 8 },
    // Astro's own service would load a second, older sharp into the process.
    image: { service: passthroughImageService() },
    integrations: [
      // React 18's stream can put a zero byte before a letter such as `ş`.
      react({ experimentalDisableStreaming: true }),
      clientDirectives,
      ...integrations,
    ],
    vite: {
      css: { postcss: {} },
      // The compiled pages hold all that they need, so an installed package has no Astro.
      ssr: { noExternal: true },
      build: {
        cssCodeSplit: false,
        reportCompressedSize: false,
        // A drawing is used on many pages, so it stays a file that browsers can keep.
        assetsInlineLimit: (file) => (file.includes('/drawings/') ? false : undefined),
      },
    },
  };
}
