import { Checkbox, Radio, Stack, TextInput, type CheckboxProps } from '@mantine/core';
import type { LikelyOrganization } from '@mihenk/shared/contracts/customers';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import type { ApiForm } from '../../ui/form/use-api-form';
import { OrganizationSelect } from '../../ui/organization-select';
import { texts } from './texts';

export const NEW = 'new';
export const EXISTING = 'existing';

export function LeadField(props: CheckboxProps): ReactNode {
  const t = useTexts(texts);
  return <Checkbox label={t('lead')} description={t('leadText')} {...props} />;
}

/** The organization that a choice stands for: one of the likely ones, any other, or none yet. */
export function chosenOrganization({
  choice,
  organizationId,
}: {
  choice: string;
  organizationId: string;
}): string | undefined {
  if (choice === NEW) return undefined;
  return choice === EXISTING ? organizationId : choice;
}

interface MembershipFieldsProps {
  form: Pick<ApiForm<Record<string, unknown>>, 'getInputProps'>;
  /** What the route calls the name of a new organization. */
  nameField: string;
  likely?: LikelyOrganization[];
}

export function MembershipFields({
  form,
  nameField,
  likely = [],
}: MembershipFieldsProps): ReactNode {
  const t = useTexts(texts);
  const choice = form.getInputProps('choice');
  return (
    <>
      <Radio.Group label={t('whichOrganization')} {...choice}>
        <Stack gap="sm" my={6}>
          {likely.map(({ id, name, reasons }) => (
            <Radio
              key={id}
              value={id}
              label={name}
              description={reasons.map((reason) => t(`reason.${reason}`)).join(' · ')}
            />
          ))}
          <Radio value={EXISTING} label={t('existingOrganization')} />
          <Radio value={NEW} label={t('newOrganization')} />
        </Stack>
      </Radio.Group>
      {choice.value === EXISTING && (
        <OrganizationSelect required {...form.getInputProps('organizationId')} />
      )}
      {choice.value === NEW && (
        <TextInput label={t('newOrganizationName')} required {...form.getInputProps(nameField)} />
      )}
      <LeadField {...form.getInputProps('isLead', { type: 'checkbox' })} />
    </>
  );
}
