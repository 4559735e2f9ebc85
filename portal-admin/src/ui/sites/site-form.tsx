import { Textarea, TextInput } from '@mantine/core';
import { sites, type Site } from '@mihenk/shared/contracts/sites';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { DialogForm } from '../form/form';
import { useApiForm } from '../form/use-api-form';
import { notify } from '../notify';
import { texts } from './texts';

interface SiteFormProps {
  organizationId: string;
  /** The one to edit. Without it, one is added. */
  site?: Site;
  onDone: (site: Site) => void;
}

export function SiteForm({ organizationId, site, onDone }: SiteFormProps): ReactNode {
  const t = useTexts(texts);
  const contract = site ? sites.update : sites.create;
  const form = useApiForm({
    schema: contract.body,
    basedOn: site?.updatedAt,
    initialValues: { name: site?.name ?? '', address: site?.address ?? '' },
    toInput: (values) => ({ ...values, organizationId }),
    submit: async (body) => {
      onDone(await send(contract, { params: { id: site?.id ?? '' }, body }));
      notify(t(site ? 'saved' : 'added'));
    },
  });
  return (
    <DialogForm form={form} action={t(site ? 'save' : 'create')}>
      <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
      <Textarea label={t('address')} rows={3} {...form.getInputProps('address')} />
    </DialogForm>
  );
}
