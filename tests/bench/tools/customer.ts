import { bodyOf, createClient, signIn, type Client } from '../../harness/client';
import { unique, uniqueEmail } from '../../harness/samples';

export function cookieOf({ cookies }: Client): string {
  return [...cookies].map((pair) => pair.join('=')).join('; ');
}

/** Registered, approved into this organization or a new one, and signed in. */
export async function addCustomer(admin: Client, organizationId?: string): Promise<Client> {
  const person = { email: uniqueEmail(), password: unique('sample') };
  const form = { ...person, passwordConfirmation: person.password, fullName: 'Sample Customer' };
  const { id } = await bodyOf(
    createClient(admin.url).post<{ id: string }>('/api/auth/register', form),
  );
  await bodyOf(admin.post(`/api/customers/${id}/approve`, { organizationId }));
  return signIn(admin.url, person);
}
