import { fileURLToPath } from 'node:url';
import { astroOptions } from './builder/astro-options';

const cmsOrigin = process.env.CMS_ORIGIN ?? 'http://127.0.0.1:3000';

export default {
  ...astroOptions({
    publicUrl: process.env.PUBLIC_URL ?? cmsOrigin,
    sharedDir: fileURLToPath(new URL('../shared/src', import.meta.url)),
  }),
  outDir: './dist/static',
};
