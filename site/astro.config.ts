import { fileURLToPath } from 'node:url';
import { astroOptions } from './builder/astro-options';

const cmsOrigin = process.env.CMS_ORIGIN ?? 'http://127.0.0.1:3000';

export default {
  ...astroOptions({
    cmsOrigin,
    publicUrl: process.env.PUBLIC_URL ?? cmsOrigin,
    timeZone: process.env.TIME_ZONE ?? 'Europe/Istanbul',
    sharedDir: fileURLToPath(new URL('../shared/src', import.meta.url)),
  }),
  outDir: './dist/static',
};
