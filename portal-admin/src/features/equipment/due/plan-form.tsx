import { Text, Textarea, TextInput } from '@mantine/core';
import { planning, type DueItem } from '@mihenk/shared/contracts/planning';
import type { ReactNode } from 'react';
import { send } from '../../../api/queries';
import { useFormat } from '../../../locales/format';
import { useTexts } from '../../../locales/use-texts';
import { DateField } from '../../../ui/form/date-field';
import { FieldRow } from '../../../ui/form/fields';
import { DialogForm } from '../../../ui/form/form';
import { useApiForm } from '../../../ui/form/use-api-form';
import { AssigneesField, MethodsField } from '../../../ui/jobs/job-fields';
import { texts as jobTexts } from '../../../ui/jobs/texts';
import { Notice } from '../../../ui/notice';
import { notify } from '../../../ui/notify';
import { ProjectSelect } from '../../../ui/projects/selects';
import { texts } from './texts';

const MAX_TITLE = 200;

interface PlanFormProps {
  items: DueItem[];
  leftOut: number;
  organizationId: string;
  organizationName: string;
  /** Without an id, it is still to be created. */
  project: { id: string | undefined; name: string };
  onDone: () => void;
}

export function PlanForm(props: PlanFormProps): ReactNode {
  const { items, leftOut, organizationId, organizationName, project, onDone } = props;
  const t = useTexts(texts);
  const ofJobs = useTexts(jobTexts);
  const { day, number } = useFormat();
  const sites = [...new Set(items.map(({ site }) => site))];
  const [earliest] = items.flatMap(({ nextDueDate }) => nextDueDate ?? []).sort();
  const title = [t('jobTitle'), sites.length === 1 && sites[0]].filter(Boolean).join(', ');

  const form = useApiForm({
    schema: planning.planJob.body,
    initialValues: {
      title: title.slice(0, MAX_TITLE),
      projectId: project.id ?? '',
      projectName: project.name,
      plannedDate: '',
      assigneeIds: [] as string[],
      methods: [] as string[],
      notes: '',
    },
    needs: ({ projectId }) => [!projectId && 'projectName'],
    toInput: (values) => ({
      ...values,
      projectName: values.projectId ? undefined : values.projectName,
      equipmentIds: items.map(({ id }) => id),
    }),
    submit: async (body) => {
      const job = await send(planning.planJob, { body });
      onDone();
      notify(t('jobPlanned', { code: job.projectCode, title: job.title }));
    },
  });

  return (
    <DialogForm form={form} action={t('confirm')}>
      <Text fw={500}>
        {organizationName} · {t('items', { count: items.length, total: number(items.length) })}
      </Text>
      {leftOut > 0 && <Notice tone="info">{t('leftOut', { count: leftOut })}</Notice>}
      <TextInput label={ofJobs('title')} required data-autofocus {...form.getInputProps('title')} />
      <FieldRow>
        <DateField
          label={ofJobs('plannedDate')}
          description={earliest && t('earliestDue', { day: day(earliest) })}
          {...form.getInputProps('plannedDate')}
        />
        <AssigneesField assigned={[]} {...form.getInputProps('assigneeIds')} />
        <ProjectSelect
          clearable
          organizationId={organizationId}
          placeholder={t('newProject')}
          {...form.getInputProps('projectId')}
        />
        {!form.values.projectId && (
          <TextInput label={t('projectName')} required {...form.getInputProps('projectName')} />
        )}
      </FieldRow>
      <MethodsField {...form.getInputProps('methods')} />
      <Textarea
        label={ofJobs('notes')}
        description={ofJobs('notesHint')}
        rows={2}
        resize="vertical"
        {...form.getInputProps('notes')}
      />
    </DialogForm>
  );
}
