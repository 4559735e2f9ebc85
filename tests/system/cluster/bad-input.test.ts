import { afterAll, expect, test } from 'vitest';
import { casesFor } from '../bad-input/cases';
import { senderFor } from '../bad-input/sender';
import { bodyOf, createClient } from '../../harness/client';
import { startDemo } from '../../harness/demo';

const products = [];
afterAll(() => Promise.all(products.map((product) => product.stop())));
for (const env of [{ DATABASE_URL: undefined }, {}]) products.push(await startDemo({ env }));
const senders = await Promise.all(products.map(senderFor));

const { paths } = await bodyOf(createClient(products[0].url).get('/api/openapi.json'));
const routes = Object.entries(paths)
  .flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, route]) => [method, path, route, casesFor(path, route)]),
  )
  .filter(([, , , cases]) => cases.length > 0);
const tally = {};

test.each(routes)('%s %s: no 500, and the same on both databases', async (...each) => {
  const [method, path, route, cases] = each;
  const wrong = [];
  for (const sent of cases) {
    const [sqlite, postgres] = await Promise.all(
      senders.map((send) => send(method, path, route, sent).catch((error) => `599 ${error.cause}`)),
    );
    const [status] = sqlite.split(' ');
    tally[status] = (tally[status] ?? 0) + 1;
    if (sqlite !== postgres || status >= 500)
      wrong.push(`${sent.fault}: ${sqlite} on SQLite, ${postgres} on PostgreSQL`);
  }
  expect(wrong).toEqual([]);
});

test('the requests got past sign-in and the throttles, and many reached the database', () => {
  console.log('Answers to bad input, by status:', tally);
  expect(products.map(({ databaseUrl }) => Boolean(databaseUrl))).toEqual([false, true]);
  expect((tally[401] ?? 0) + (tally[403] ?? 0) + (tally[429] ?? 0)).toBeLessThan(tally[400] / 10);
  expect(tally[200] + tally[201]).toBeGreaterThan(tally[400] / 10);
});
