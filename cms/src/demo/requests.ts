import { STANDING_SERVICES } from '@mihenk/shared/requests';
import { addNote } from '../api/request/operations/add-note';
import { requestVisit } from '../api/request/operations/request-visit';
import { updateRequest } from '../api/request/operations/update-request';
import { storeRequest } from '../api/request/receive-request';
import type { People } from './accounts';
import { actingAs } from './acting';
import type { Company } from './company';
import { dayFromToday } from './days';
import type { Work } from './projects';

const FROM_THE_SITE = { body: {}, language: 'tr' } as const;
const UNSTATED = {
  phone: null,
  subject: null,
  additional_notes: null,
  preferred_contact_method: 'email',
} as const;

export async function addRequests(
  { sites }: Company,
  { manager, customer }: People,
  work: Work,
): Promise<void> {
  await actingAs(undefined, () =>
    storeRequest(FROM_THE_SITE, {
      ...UNSTATED,
      kind: 'contact',
      name: 'Selin Örnek',
      company_name: null,
      email: 'demo-question@example.com',
      subject: 'Numune gönderimi (örnek mesaj)',
      message: 'Çekme deneyi için numuneleri hangi ölçülerde hazırlamalıyız?',
      services: '[]',
      urgency: 'normal',
    }),
  );
  await actingAs(undefined, () =>
    storeRequest(FROM_THE_SITE, {
      ...UNSTATED,
      kind: 'quote',
      name: 'Barış Örnek',
      company_name: 'Örnek Lojistik Ltd. (Demo)',
      email: 'demo-quote@example.com',
      message:
        'Depomuzdaki iki köprülü vincin ve altı forkliftin periyodik kontrolü için teklif rica ederiz.',
      services: JSON.stringify([{ id: 'lifting', name: STANDING_SERVICES.lifting }]),
      urgency: 'urgent',
    }),
  );

  const visit = await actingAs(customer, () =>
    requestVisit(customer, {
      siteId: sites.plant,
      projectId: work.projects.periodic,
      wishedDate: dayFromToday(14),
      urgency: 'normal',
      message: 'Yeni gelen kompresör tankının devreye alınmadan önce kontrol edilmesini istiyoruz.',
    }),
  );
  await updateRequest(manager, visit.id, { state: 'in-progress', ownerId: manager.id });
  await addNote(manager, visit.id, { text: 'Forklift kontrolüyle aynı güne planlanabilir.' });
}
