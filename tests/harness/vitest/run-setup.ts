import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import type { TestProject } from 'vitest/node';
import buildFirst from '../build-first';
import { startProductWithMail, type ProductWithMail } from '../product-with-mail';

declare module 'vitest' {
  interface ProvidedContext {
    sharedProductKeeper: string;
  }
}

/**
 * Test files run in processes of their own and ask this keeper for the shared product. It boots
 * at the first request, so a run of files that start their own does not pay for it.
 */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  await buildFirst();
  let starting: Promise<ProductWithMail> | undefined;

  const keeper = http.createServer(({ url }, response) => {
    (starting ??= startProductWithMail()).then(
      (product) =>
        response.end(
          url === '/output'
            ? product.output()
            : JSON.stringify({ ...product, mailFolder: product.mail.folder }),
        ),
      (error: unknown) => response.writeHead(500).end(String(error)),
    );
  });
  await once(keeper.listen(0, '127.0.0.1'), 'listening');
  const { port } = keeper.address() as AddressInfo;
  project.provide('sharedProductKeeper', `http://127.0.0.1:${port}`);

  return async () => {
    keeper.close();
    const product = await starting?.catch(() => undefined);
    await product?.stop();
  };
}
