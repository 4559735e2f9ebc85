import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type * as Strapi from '@strapi/strapi';
import { whenStopped } from '../../../ops/support/processes';
import { millisecondsOf } from './statistics';
import { STOCK_READY, STOCK_SERVICE } from './stock-strapi';

/** The stock app's own process: boots in the working directory, and enters the seed records. */
export async function main(_: string[], stop: AbortSignal): Promise<void> {
  const { createStrapi } = createRequire(import.meta.url)('@strapi/strapi') as typeof Strapi;
  const strapi = await createStrapi({ serveAdminPanel: false }).load();

  for (const data of JSON.parse(await readFile('services.json', 'utf8'))) {
    await strapi.documents(STOCK_SERVICE).create({ data, status: 'published' });
  }
  const times = [];
  for (const data of JSON.parse(await readFile('reports.json', 'utf8'))) {
    times.push(await millisecondsOf(() => strapi.documents('api::report.report').create({ data })));
  }
  await writeFile('times.json', JSON.stringify(times));
  const role = await strapi.db
    .query('plugin::users-permissions.role')
    .findOne({ where: { type: 'public' } });
  for (const uid of Object.keys(strapi.contentTypes).filter((name) => name.startsWith('api::'))) {
    await strapi.db
      .query('plugin::users-permissions.permission')
      .create({ data: { action: `${uid}.find`, role: role.id } });
  }

  await strapi.listen();
  console.log(STOCK_READY);
  await whenStopped(stop);
}
