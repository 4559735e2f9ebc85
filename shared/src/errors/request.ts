import type { ErrorDefinitions } from './definition';

export const requestErrors = {
  no_service: {
    status: 400,
    tr: 'En az bir hizmet seçmelisiniz.',
    en: 'You must choose at least one service.',
  },
  unknown_service: {
    status: 400,
    tr: 'Seçtiğiniz hizmetlerden biri sunulmuyor: {service}',
    en: 'One of the chosen services is not offered: {service}',
  },
} as const satisfies ErrorDefinitions;
