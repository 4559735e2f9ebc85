import { createContact } from '../api/organization/operations/create-contact';
import { createOrganization } from '../api/organization/operations/create-organization';
import { createSite } from '../api/organization/operations/create-site';

export interface Company {
  organizationId: string;
  sites: Record<'plant' | 'yard', string>;
}

export async function addCompany(): Promise<Company> {
  const address = 'Örnek Sanayi Bölgesi, 4. Cadde No: 12, Gebze, Kocaeli';
  const { id: organizationId } = await createOrganization('Örnek Çelik A.Ş. (Demo)', {
    taxOffice: 'Örnek Vergi Dairesi',
    taxNumber: '0000000000',
    address,
  });
  await createContact({
    organizationId,
    fullName: 'Kemal Örnek',
    position: 'Bakım Şefi',
    email: 'demo-contact@example.com',
  });
  const plant = await createSite({ organizationId, name: 'Gebze Fabrikası', address });
  const yard = await createSite({
    organizationId,
    name: 'Aliağa Tank Sahası',
    address: 'Örnek Liman Yolu No: 3, Aliağa, İzmir',
  });
  return { organizationId, sites: { plant: plant.id, yard: yard.id } };
}
