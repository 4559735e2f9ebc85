import { dayIn } from '@mihenk/shared/dates';
import { astroOptions } from './builder/astro-options';
import { staticBuild } from './builder/static-build';

const cmsOrigin = process.env.CMS_ORIGIN ?? 'http://127.0.0.1:3000';
const publicUrl = process.env.PUBLIC_URL ?? cmsOrigin;
const timeZone = process.env.TIME_ZONE ?? 'Europe/Istanbul';
const year = dayIn(timeZone).slice(0, 4);

export default {
  ...astroOptions(staticBuild({ cmsOrigin, publicUrl, timeZone, year })),
  outDir: './dist/static',
};
