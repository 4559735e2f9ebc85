import react from '@astrojs/react';
import type { AstroUserConfig } from 'astro';
import { passthroughImageService } from 'astro/config';
import { maintenancePage } from './maintenance-page';

interface Setting {
  publicUrl: string;
  /** The sources of `@mihenk/shared`, which an installed package has no link to. */
  sharedDir: string;
}

/** The one Astro configuration, for the warm builder and for a bare `astro build`. */
export function astroOptions({ publicUrl, sharedDir }: Setting): AstroUserConfig {
  return {
    site: publicUrl,
    trailingSlash: 'never',
    scopedStyleStrategy: 'class',
    build: { format: 'directory', inlineStylesheets: 'never' },
    // Astro's own service would load a second, older sharp into the process.
    image: { service: passthroughImageService() },
    integrations: [react(), maintenancePage],
    vite: {
      resolve: { alias: { '@mihenk/shared': sharedDir } },
      css: { postcss: {} },
      // Left external, Astro's dependencies would be looked up from the data folder.
      ssr: { noExternal: true, external: ['react', 'react-dom'] },
      build: { cssCodeSplit: false, reportCompressedSize: false },
    },
  };
}
