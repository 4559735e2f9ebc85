import { NO_FIRST_ADMIN } from '../harness/product';
import { walkMainJourney } from './support/main-journey';
import { test } from './support/test';

// `npm run check:package` names a folder in which the package is installed.
const packageDir = process.env.TEST_PACKAGE_DIR;
const installed = { command: ['npx', '--no', 'mihenk', 'start'], cwd: packageDir };
test.use({ productOptions: { env: NO_FIRST_ADMIN, ...(packageDir ? installed : {}) } });

test('a service goes live from the panel, and a released report reaches its customer alone', async ({
  page: owner,
  newPage,
  product,
}) => {
  const { url, mail } = product;
  await walkMainJourney({
    url,
    mail,
    setupLink: product.setupLink(),
    owner,
    newPage,
    step: test.step,
  });
});
