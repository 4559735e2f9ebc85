import { rename, rmdir } from 'node:fs/promises';
import type { AstroIntegration } from 'astro';

/** Astro writes only 404 and 500 as plain files, and web servers expect the same of 503. */
export const maintenancePage: AstroIntegration = {
  name: 'maintenance-page',
  hooks: {
    'astro:build:done': async ({ dir }): Promise<void> => {
      await rename(new URL('503/index.html', dir), new URL('503.html', dir));
      await rmdir(new URL('503', dir));
    },
  },
};
