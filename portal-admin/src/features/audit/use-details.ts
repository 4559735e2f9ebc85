import type { AuditEvent } from '@mihenk/shared/contracts/audit';
import { ROLES } from '@mihenk/shared/permissions';
import { useTexts } from '../../locales/use-texts';
import { texts } from './texts';

type Details = AuditEvent['details'];

/** An event's details as a line. A name that we have no words for is shown as it is stored. */
export function useDetails(): (details: Details) => string {
  const t = useTexts(texts);
  const words = new Map([
    ...(
      [
        'fields',
        'name',
        'fullName',
        'email',
        'phone',
        'language',
        'role',
        'password',
        'companyName',
        'twoFactor',
      ] as const
    ).map((key) => [key, t(key)] as const),
    ...ROLES.map((role) => [role, t(`role.${role}`)] as const),
    ['organizationId', t('organization')],
    ['isActive', t('active')],
    ['isLead', t('lead')],
    ['true', t('yes')],
    ['false', t('no')],
  ] as [string, string][]);
  const word = (value: unknown): string => words.get(String(value)) ?? String(value);

  return (details) =>
    Object.entries(details)
      .map(([name, value]) => `${word(name)}: ${[value].flat().map(word).join(', ')}`)
      .join(' · ');
}
