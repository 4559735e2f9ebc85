import type { AuditEvent } from '@mihenk/shared/contracts/audit';
import { JOB_STATES } from '@mihenk/shared/contracts/jobs';
import { PROJECT_STATUSES } from '@mihenk/shared/contracts/projects';
import { ROLES } from '@mihenk/shared/permissions';
import { useFormat } from '../../locales/format';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { texts as projectTexts } from '../../ui/projects/texts';
import { FIELD_NAMES } from './field-names';
import { texts } from './texts';

// prettier-ignore
const OWN_WORDS = [
  'fields', 'name', 'fullName', 'email', 'phone', 'language', 'role', 'password', 'companyName',
  'revision', 'factor', 'code', 'kind', 'invitation', 'reset',
] as const;

const TIMES = ['publishAt', 'unpublishAt', 'version'] as const;

/** Of no use to a reader, or already shown as the record's name. The API still gives them. */
const UNSHOWN = ['organizationId', 'projectId', 'siteId', 'contactId', 'sha256', 'title', 'list'];

/** An event's details as a line. A name that we have no words for is shown as it is stored. */
export function useDetails(): (details: AuditEvent['details']) => string {
  const t = useTexts(texts);
  const ofProjects = useTexts(projectTexts);
  const language = useLanguage();
  const { dateTime } = useFormat();
  const words = new Map<string, string>([
    ...[...OWN_WORDS, ...TIMES].map((key) => [key, t(key)] as const),
    ...ROLES.map((role) => [role, t(`role.${role}`)] as const),
    ...Object.entries(FIELD_NAMES).map(([name, text]) => [name, text[language]] as const),
    ...PROJECT_STATUSES.map((status) => [status, ofProjects(`status.${status}`)] as const),
    ...JOB_STATES.map((state) => [state, ofProjects(`state.${state}`)] as const),
    ['organizationId', t('organization')],
    ['isActive', t('active')],
    ['isLead', t('lead')],
    ['true', t('yes')],
    ['false', t('no')],
  ]);
  const word = (value: unknown): string => words.get(String(value)) ?? String(value);
  const shown = (name: string, value: unknown): string =>
    TIMES.some((time) => time === name)
      ? value
        ? dateTime(String(value))
        : '–'
      : [value]
          .flat()
          .map((one) => word(name === 'fields' && one === 'code' ? 'projectCode' : one))
          .join(', ');

  return (details) =>
    Object.entries(details)
      .filter(([name]) => !UNSHOWN.includes(name))
      .map(([name, value]) => `${word(name)}: ${shown(name, value)}`)
      .join(' · ');
}
