import type { Role } from '@mihenk/shared/permissions';
import { LAUNCHER } from '../../ops/support/root';
import { startProduct, type Credentials, type Product, type ProductOptions } from './product';
import { waitFor } from './wait';

export interface Demo extends Product {
  logins: Record<Role, Credentials>;
}

/** The sample accounts that `--demo` prints. The customer's line is the last. */
export function demoLogins(output: string): Record<Role, Credentials> | undefined {
  const lines = [...output.matchAll(/^ +(\w+) +(\S+@example\.com) +(\S+)$/gm)];
  const logins = Object.fromEntries(
    lines.map(([, role, email, password]) => [role, { email, password }]),
  );
  return 'customer' in logins ? logins : undefined;
}

export async function startDemo(options: ProductOptions = {}): Promise<Demo> {
  const command = [process.execPath, LAUNCHER, 'start', '--demo'];
  const product = await startProduct({ command, ...options });
  const logins = await waitFor('the sample accounts', () => demoLogins(product.output()));
  return { ...product, logins };
}
