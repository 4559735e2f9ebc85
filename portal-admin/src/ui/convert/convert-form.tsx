import { Checkbox, Divider, Textarea, TextInput } from '@mantine/core';
import type {
  chatConversion,
  Proposal,
  requestConversion,
} from '@mihenk/shared/contracts/conversion';
import type { ReactNode } from 'react';
import { send, useApi } from '../../api/queries';
import { readablePhone } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { DateField } from '../form/date-field';
import { FieldRow } from '../form/fields';
import { DialogForm } from '../form/form';
import { useApiForm } from '../form/use-api-form';
import { MethodsField } from '../jobs/job-fields';
import { Loaded } from '../loaded';
import { notify } from '../notify';
import { ProjectSelect, SiteSelect } from '../projects/selects';
import { EXISTING, NEW, OrganizationChoice } from './organization-choice';
import { texts } from './texts';

interface ConvertProps {
  routes: typeof requestConversion | typeof chatConversion;
  id: string;
  onDone: () => void;
}

function existingOrganization(values: { choice: string; organizationId: string }): string {
  if (values.choice === NEW) return '';
  return values.choice === EXISTING ? values.organizationId : values.choice;
}

function ConvertForm({
  routes,
  id,
  onDone,
  proposal,
}: ConvertProps & { proposal: Proposal }): ReactNode {
  const t = useTexts(texts);
  const { contact } = proposal;
  const form = useApiForm({
    schema: routes.convert.body,
    initialValues: {
      // A mere likeness is never chosen for the user: the job would show in that company's portal.
      choice: proposal.organizationId ?? (proposal.likelyOrganizations.length > 0 ? '' : NEW),
      organizationId: '',
      organizationName: proposal.organizationName,
      addContact: true,
      projectId: proposal.projectId ?? '',
      projectName: proposal.projectName,
      projectCode: '',
      jobTitle: proposal.jobTitle,
      siteId: proposal.siteId ?? '',
      plannedDate: proposal.plannedDate ?? '',
      methods: [] as string[],
      description: proposal.description,
      notes: proposal.notes,
    },
    needs: ({ choice }) => ['choice', choice === EXISTING && 'organizationId'],
    toInput: (values) => ({
      ...values,
      organizationId: existingOrganization(values) || undefined,
      organizationName: values.choice === NEW ? values.organizationName : undefined,
      projectId: values.projectId || undefined,
      projectName: values.projectId ? undefined : values.projectName,
    }),
    submit: async (body) => {
      const { projectCode: code, isRepeat } = await send(routes.convert, { params: { id }, body });
      onDone();
      notify(t(isRepeat ? 'alreadyConverted' : 'converted', { code }));
    },
  });
  const values = form.getValues();
  const organizationId = existingOrganization(values);

  return (
    <DialogForm form={form} action={t('confirm')}>
      <OrganizationChoice
        form={form}
        proposal={proposal}
        onChange={() => form.setValues({ projectId: '', siteId: '' })}
      />
      <Checkbox
        label={t('addContact')}
        description={[
          contact.fullName,
          contact.email,
          contact.phone && readablePhone(contact.phone),
        ]
          .filter(Boolean)
          .join(' · ')}
        {...form.getInputProps('addContact', { type: 'checkbox' })}
      />
      <Divider />
      {organizationId && (
        <FieldRow>
          <ProjectSelect
            organizationId={organizationId}
            placeholder={t('newProject')}
            clearable
            {...form.getInputProps('projectId')}
          />
          <SiteSelect organizationId={organizationId} clearable {...form.getInputProps('siteId')} />
        </FieldRow>
      )}
      {!values.projectId && (
        <FieldRow>
          <TextInput label={t('projectName')} required {...form.getInputProps('projectName')} />
          <TextInput
            label={t('projectCode')}
            placeholder={t('automatic')}
            {...form.getInputProps('projectCode')}
          />
        </FieldRow>
      )}
      <FieldRow>
        <TextInput label={t('jobTitle')} required {...form.getInputProps('jobTitle')} />
        <DateField label={t('plannedDate')} {...form.getInputProps('plannedDate')} />
      </FieldRow>
      <MethodsField {...form.getInputProps('methods')} />
      <Textarea
        label={t('description')}
        description={t(proposal.isDescriptionCut ? 'descriptionCut' : 'descriptionHint')}
        autosize
        minRows={2}
        maxRows={8}
        {...form.getInputProps('description')}
      />
      <Textarea
        label={t('notes')}
        autosize
        minRows={2}
        maxRows={6}
        {...form.getInputProps('notes')}
      />
    </DialogForm>
  );
}

export function Convert(props: ConvertProps): ReactNode {
  const proposal = useApi(
    props.routes.propose,
    { params: { id: props.id } },
    { staleTime: 'static', gcTime: 0 },
  );
  return <Loaded query={proposal}>{(data) => <ConvertForm {...props} proposal={data} />}</Loaded>;
}
