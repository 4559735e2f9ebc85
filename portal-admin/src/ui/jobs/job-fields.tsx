import {
  Anchor,
  Checkbox,
  MultiSelect,
  SimpleGrid,
  type CheckboxGroupProps,
  type MultiSelectProps,
} from '@mantine/core';
import { INSPECTION_METHODS } from '@mihenk/shared/contracts/documents';
import { jobs, MAX_ASSIGNEES, type Assignee } from '@mihenk/shared/contracts/jobs';
import type { Site } from '@mihenk/shared/contracts/sites';
import { matchesSearch } from '@mihenk/shared/text/fold';
import type { ReactNode } from 'react';
import { messageOf } from '../../api/api-error';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { openDialog } from '../dialog/dialogs';
import { texts as documentTexts } from '../documents/texts';
import { SiteSelect } from '../projects/selects';
import type { ChoiceProps } from '../record-select';
import { SiteForm } from '../sites/site-form';
import { texts } from './texts';

export function MethodsField(props: Omit<CheckboxGroupProps, 'children'>): ReactNode {
  const t = useTexts(texts);
  const name = useTexts(documentTexts);
  return (
    <Checkbox.Group label={t('methods')} {...props}>
      <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="xs" mt={4}>
        {INSPECTION_METHODS.map((method) => (
          <Checkbox key={method} value={method} label={`${method} · ${name(`method.${method}`)}`} />
        ))}
      </SimpleGrid>
    </Checkbox.Group>
  );
}

/** `assigned` keeps the names of those who can no longer be chosen. */
export function AssigneesField({
  assigned,
  ...props
}: MultiSelectProps & { assigned: Assignee[] }): ReactNode {
  const t = useTexts(texts);
  const staff = useApi(jobs.assignees);
  const names = new Map(
    [...(staff.data?.items ?? []), ...assigned].map(({ id, fullName }) => [id, fullName]),
  );
  const options = [...names].map(([value, label]) => ({ value, label }));
  return (
    <MultiSelect
      label={t('assignees')}
      searchable
      maxValues={MAX_ASSIGNEES}
      comboboxProps={{ shadow: 'md' }}
      data={options}
      filter={({ search }) => options.filter(({ label }) => matchesSearch(search, [label]))}
      nothingFoundMessage={
        staff.isError ? messageOf(staff.error) : t(staff.isLoading ? 'loading' : 'noResults')
      }
      {...props}
    />
  );
}

/** A site that is missing can be added without leaving the job. */
export function SiteField({
  organizationId,
  ...props
}: ChoiceProps & { organizationId?: string }): ReactNode {
  const t = useTexts(texts);

  function add(id: string): void {
    openDialog({
      title: t('newSite'),
      render: (close) => {
        const choose = (site: Site): void => {
          props.onChange(site.id);
          close();
        };
        return <SiteForm organizationId={id} onDone={choose} />;
      },
    });
  }

  return (
    <div>
      <SiteSelect clearable organizationId={organizationId} disabled={!organizationId} {...props} />
      {organizationId && (
        <Anchor
          component="button"
          type="button"
          size="xs"
          py={4}
          onClick={() => add(organizationId)}
        >
          {t('newSite')}
        </Anchor>
      )}
    </div>
  );
}
