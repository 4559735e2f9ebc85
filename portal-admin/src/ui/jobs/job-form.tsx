import { NativeSelect, Text, Textarea, TextInput } from '@mantine/core';
import { JOB_STATES, jobs, type Job } from '@mihenk/shared/contracts/jobs';
import { projects } from '@mihenk/shared/contracts/projects';
import type { ReactNode } from 'react';
import { send, useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { DateField } from '../form/date-field';
import { FieldRow } from '../form/fields';
import { DialogForm } from '../form/form';
import { useApiForm } from '../form/use-api-form';
import { notify } from '../notify';
import { JobItems } from '../planning/job-items';
import { ProjectSelect } from '../projects/selects';
import { texts as projectTexts } from '../projects/texts';
import { RecordLink } from '../record-link';
import { AssigneesField, MethodsField, SiteField } from './job-fields';
import { texts } from './texts';

interface JobFormProps {
  /** The one to edit. Without it, one is created. */
  job?: Job;
  /** What the screen already knows about a new one. */
  preset?: Partial<Record<'organizationId' | 'projectId' | 'plannedDate', string>>;
  onDone: () => void;
}

export function JobForm({ job, preset, onDone }: JobFormProps): ReactNode {
  const t = useTexts(texts);
  const stateName = useTexts(projectTexts);
  const contract = job ? jobs.update : jobs.create;
  const form = useApiForm({
    schema: contract.body,
    basedOn: job?.updatedAt,
    initialValues: {
      projectId: job?.projectId ?? preset?.projectId ?? '',
      title: job?.title ?? '',
      siteId: job?.siteId ?? '',
      plannedDate: job?.plannedDate ?? preset?.plannedDate ?? '',
      state: job?.state ?? 'planned',
      methods: job?.methods ?? [],
      assigneeIds: job?.assignees.map(({ id }) => id) ?? [],
      description: job?.description ?? '',
      notes: job?.notes ?? '',
    },
    submit: async (body) => {
      await send(contract, { params: { id: job?.id ?? '' }, body });
      onDone();
      notify(t(job ? 'saved' : 'created'));
    },
  });
  const { projectId } = form.values;
  const project = useApi(
    projects.get,
    { params: { id: projectId } },
    { enabled: projectId !== '' },
  );

  return (
    <DialogForm form={form} action={t(job ? 'save' : 'create')}>
      <TextInput label={t('title')} required data-autofocus {...form.getInputProps('title')} />
      {job ? (
        <Text c="dimmed">
          {t('project')}:{' '}
          <Text span td="underline" c="blue">
            <RecordLink list="projects" id={job.projectId}>
              {job.projectCode} · {job.projectName}
            </RecordLink>
          </Text>{' '}
          · {job.organizationName}
        </Text>
      ) : (
        <ProjectSelect
          required
          organizationId={preset?.organizationId}
          description={project.data?.organizationName}
          {...form.getInputProps('projectId')}
          onChange={(id) => form.setValues({ projectId: id, siteId: '' })}
        />
      )}
      <FieldRow>
        <DateField label={t('plannedDate')} {...form.getInputProps('plannedDate')} />
        <NativeSelect
          label={t('status')}
          data={JOB_STATES.map((value) => ({ value, label: stateName(`state.${value}`) }))}
          {...form.getInputProps('state')}
        />
        <SiteField
          organizationId={project.data?.organizationId}
          {...form.getInputProps('siteId')}
        />
        <AssigneesField assigned={job?.assignees ?? []} {...form.getInputProps('assigneeIds')} />
      </FieldRow>
      {job && <JobItems job={job} />}
      <MethodsField {...form.getInputProps('methods')} />
      <FieldRow>
        <Textarea
          label={t('description')}
          description={t('descriptionHint')}
          rows={3}
          resize="vertical"
          {...form.getInputProps('description')}
        />
        <Textarea
          label={t('notes')}
          description={t('notesHint')}
          rows={3}
          resize="vertical"
          {...form.getInputProps('notes')}
        />
      </FieldRow>
    </DialogForm>
  );
}
