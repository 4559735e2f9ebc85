import { Button, Text, Title } from '@mantine/core';
import { contentContracts } from '@mihenk/shared/contracts/content';
import type { Sent } from '@mihenk/shared/contracts/contract';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { request } from '../../api/client';
import { send, useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { ActionBar } from '../../ui/content/action-bar';
import { ConflictNotice } from '../../ui/content/conflict-notice';
import {
  defaultsOf,
  editableLeaves,
  isBlank,
  isRequired,
  slotsOf,
  type Values,
} from '../../ui/content/draft';
import { FieldGrid } from '../../ui/content/field-grid';
import { useDraftForm } from '../../ui/content/use-draft-form';
import { useSlotLabel } from '../../ui/content/use-slot-label';
import { Form, SubmitButton } from '../../ui/form/form';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { notify } from '../../ui/notify';
import { titleOf, type AnyRecord, type ListSpec } from './list-spec';
import classes from './records.module.css';
import { texts } from './texts';
import type { OpenForm } from './use-open-form';

interface FormProps {
  spec: ListSpec;
  forms: OpenForm;
}

function RecordForm(props: FormProps & { record: Values & Partial<AnyRecord> }): ReactNode {
  const { spec, forms, record } = props;
  const { descriptor, fixed, BelowFields, FormButtons } = spec;
  const t = useTexts(texts);
  const labelOf = useSlotLabel();
  const titleId = useId();
  const { id } = record;
  const params = { id: id ?? '' };
  const { create, update, get } = contentContracts(descriptor);
  const leaves = editableLeaves(descriptor.fields);
  const form = useDraftForm({
    leaves,
    record,
    schema: (id ? update : create).body,
    reload: () => request(get, { params }),
    save: async (values) => {
      const body = values as Sent<typeof update, 'body'>;
      const saved = await (id ? send(update, { params, body }) : send(create, { body }));
      forms.close();
      notify(t('saved'));
      return saved;
    },
  });
  const missing = form.slots.filter((slot) => isRequired(slot) && isBlank(form.values, slot));
  const parts = { form, id, complete: missing.length === 0 };

  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    element.current?.scrollIntoView({ block: 'nearest' });
    element.current?.querySelector('input')?.focus();
  }, []);

  return (
    <section ref={element} className={classes.form} aria-labelledby={titleId}>
      <Title order={2} id={titleId} mb="md">
        {id ? t('editing', { name: titleOf(descriptor, record) }) : spec.words.create}
      </Title>
      <Form form={form}>
        <ConflictNotice form={form} />
        {record.hasUnpublishedChanges && (
          <Notice tone="warning">{t('unpublishedChangesText')}</Notice>
        )}
        <FieldGrid
          form={form}
          leaves={leaves.filter(({ path }) => !fixed?.[path.join('.')])}
          inputs={spec.inputs}
        />
        {BelowFields && <BelowFields {...parts} />}
        <ActionBar>
          <SubmitButton form={form} disabled={!id && !parts.complete}>
            {t(id ? 'save' : 'create')}
          </SubmitButton>
          {FormButtons && <FormButtons {...parts} />}
          <Button variant="default" onClick={() => forms.open(undefined)}>
            {t('cancel')}
          </Button>
          {!parts.complete && (
            <Text size="xs" c="dimmed">
              {t('stillNeeded', { fields: missing.map(labelOf).join(', ') })}
            </Text>
          )}
        </ActionBar>
      </Form>
    </section>
  );
}

export function NewForm(props: FormProps): ReactNode {
  const { descriptor, defaults, fixed } = props.spec;
  const slots = editableLeaves(descriptor.fields).flatMap(slotsOf);
  return <RecordForm {...props} record={{ ...defaultsOf(slots), ...defaults, ...fixed }} />;
}

export function EditForm({ id, ...props }: FormProps & { id: string }): ReactNode {
  // Never from the cache, which may hold the record as it was before the last save.
  const query = useApi(
    contentContracts(props.spec.descriptor).get,
    { params: { id } },
    { gcTime: 0 },
  );
  return <Loaded query={query}>{(record) => <RecordForm {...props} record={record} />}</Loaded>;
}
