import { Radio, Stack, TextInput } from '@mantine/core';
import type { Proposal } from '@mihenk/shared/contracts/conversion';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import type { ApiForm } from '../form/use-api-form';
import { OrganizationSelect } from '../organization-select';
import { texts } from './texts';

export const NEW = 'new';
export const EXISTING = 'existing';

interface OrganizationChoiceProps {
  form: Pick<ApiForm<Record<string, unknown>>, 'getInputProps'>;
  proposal: Proposal;
  onChange: () => void;
}

export function OrganizationChoice({
  form,
  proposal,
  onChange,
}: OrganizationChoiceProps): ReactNode {
  const t = useTexts(texts);
  const choice = form.getInputProps('choice');
  const other = form.getInputProps('organizationId');
  return (
    <>
      <Radio.Group
        label={t('whichOrganization')}
        {...choice}
        onChange={(value) => {
          choice.onChange(value);
          onChange();
        }}
      >
        <Stack gap="sm" my={6}>
          {proposal.likelyOrganizations.map(({ id, name, reasons }) => (
            <Radio
              key={id}
              value={id}
              label={name}
              description={reasons.map((reason) => t(`reason.${reason}`)).join(' · ')}
            />
          ))}
          {!proposal.isOrganizationFixed && (
            <>
              <Radio value={EXISTING} label={t('existingOrganization')} />
              <Radio required value={NEW} label={t('newOrganization')} />
            </>
          )}
        </Stack>
      </Radio.Group>
      {choice.value === EXISTING && (
        <OrganizationSelect
          required
          {...other}
          onChange={(id) => {
            other.onChange(id);
            onChange();
          }}
        />
      )}
      {choice.value === NEW && (
        <TextInput
          label={t('organizationName')}
          required
          {...form.getInputProps('organizationName')}
        />
      )}
    </>
  );
}
