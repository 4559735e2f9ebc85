import { expect, test } from 'vitest';
import { bodyOf, createClient, signIn } from '../harness/client';
import { uniqueEmail } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { PEOPLE } from './support/access/answers';
import { DOMAINS, EXPECTED } from './support/expected-access';
import {
  addCustomer,
  addOrganization,
  addPendingCustomer,
  addReleased,
  addStaff,
  PASSWORD,
} from './support/people';

const product = await sharedProduct();
const { url } = product;
const owner = await signIn(url, product.admin);
const { paths } = await bodyOf(owner.get('/api/openapi.json'));
const routes = Object.entries(paths).flatMap(([path, methods]) =>
  Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
);

const { id: organizationId } = await addOrganization(owner);
await addReleased(owner, organizationId);
const pending = createClient(url);
await pending.post('/api/auth/login', {
  email: (await addPendingCustomer(url)).email,
  password: PASSWORD,
});

const people = {
  visitor: { client: createClient(url) },
  pending: { client: pending },
  customer: await addCustomer(owner, { organizationId }),
  lead: await addCustomer(owner, { organizationId, isLead: true }),
  otherCompany: await addCustomer(owner, { isLead: true }),
  editor: await addStaff(owner, 'editor'),
  manager: await addStaff(owner, 'manager'),
  admin: await addStaff(owner, 'admin'),
};

const invited = () =>
  bodyOf(
    owner.post('/api/customers', { email: uniqueEmail(), fullName: 'Sample', organizationId }),
  );

/** A fresh, real record for a route's `{id}`, all of them the first company's. The first match counts. */
const RECORDS = [
  ...DOMAINS.flatMap(({ records }) => records),
  [/ \/customers.*(approve|reject)/, () => addPendingCustomer(url)],
  [/ \/(customers|colleagues)/, invited],
  [
    / \/users/,
    () =>
      bodyOf(
        owner.post('/api/users', { email: uniqueEmail(), password: PASSWORD, fullName: 'Sample' }),
      ),
  ],
];

function recordFor(route) {
  if (!route.includes('{')) return undefined;
  return RECORDS.find(([pattern]) => pattern.test(route))?.[1]({ owner, organizationId, url });
}

async function send(route, record, person) {
  const [method, path] = route.split(' ');
  const address = `/api${path.replace(/\{(\w+)\}/g, (_, name) => record?.[name] ?? 'no-such')}`;
  // Signing out must not cost the other cases their session.
  const client =
    route === 'POST /auth/logout' && person.email ? await signIn(url, person) : person.client;
  // What other tests have added to the shared product can be more than one print run holds.
  const query = route === 'GET /labels' ? `?organizationId=${organizationId}` : '';
  return (await client[method.toLowerCase()](address + query)).status;
}

test('the table of expected answers names every route, and no other', () => {
  expect(Object.keys(EXPECTED).sort()).toEqual(routes.sort());
});

test.each(Object.entries(EXPECTED))('%s', async (route, expected) => {
  const answers = {};
  let record;
  for (const name of PEOPLE) {
    record ??= await recordFor(route);
    answers[name] = await send(route, record, people[name]);
    // A read or a refusal leaves the record as it was, so the next person gets the same one.
    if (answers[name] < 400 && !route.startsWith('GET')) record = undefined;
  }
  expect(answers).toEqual(Object.fromEntries(PEOPLE.map((name, index) => [name, expected[index]])));
});
