import { NativeSelect } from '@mantine/core';
import { requests, type InboxRequest } from '@mihenk/shared/contracts/requests';
import { REQUEST_STATES, URGENCIES, VISIT_STATE_OF, VISIT_STATES } from '@mihenk/shared/requests';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { Form, SaveButton } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { optionsOf, useOwnerOptions } from './options';
import { texts } from './texts';

export function HandlingCard({ request }: { request: InboxRequest }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { id, state, ownerId, ownerName, urgency } = request;
  const form = useApiForm({
    schema: requests.update.body,
    initialValues: { state, ownerId: ownerId ?? '', urgency },
    basedOn: request.updatedAt,
    submit: (body) => send(requests.update, { params: { id }, body }),
  });
  const owners = useOwnerOptions();
  // An owner who has since been deactivated is still the owner.
  if (ownerId && !owners.some(({ value }) => value === ownerId))
    owners.push({ value: ownerId, label: ownerName ?? '' });
  const told = VISIT_STATES[VISIT_STATE_OF[form.getValues().state]][language];

  return (
    <Card title={t('handling')}>
      <Form form={form}>
        <NativeSelect
          label={t('status')}
          description={request.kind === 'visit' && t('customerSees', { state: told })}
          data={optionsOf(REQUEST_STATES, language)}
          {...form.getInputProps('state')}
        />
        <NativeSelect
          label={t('owner')}
          data={[{ value: '', label: t('noOwner') }, ...owners]}
          {...form.getInputProps('ownerId')}
        />
        <NativeSelect
          label={t('urgency')}
          data={optionsOf(URGENCIES, language)}
          {...form.getInputProps('urgency')}
        />
        <SaveButton form={form} />
      </Form>
    </Card>
  );
}
