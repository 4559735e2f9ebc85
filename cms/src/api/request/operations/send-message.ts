import type { Receipt } from '@mihenk/shared/contracts/request-fields';
import type { requests } from '@mihenk/shared/contracts/requests';
import type { Call } from '../../../http/route';
import { receiveRequest } from '../receive-request';

export function sendMessage(call: Call<typeof requests.contact, 'public'>): Promise<Receipt> {
  const { name, email, phone = null, subject, message } = call.body;
  return receiveRequest(call, {
    kind: 'contact',
    name,
    company_name: null,
    email,
    phone,
    subject,
    message,
    additional_notes: null,
    services: '[]',
    urgency: 'normal',
    preferred_contact_method: 'email',
  });
}
