import { Button, NativeSelect, Text, Textarea } from '@mantine/core';
import type { Equipment } from '@mihenk/shared/contracts/equipment';
import { visits } from '@mihenk/shared/contracts/visits';
import { URGENCIES } from '@mihenk/shared/requests';
import { IconCircleCheck } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { send } from '../../api/queries';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { itemLabel } from '../../ui/equipment/item-label';
import { DateField } from '../../ui/form/date-field';
import { FieldRow } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { Message } from '../../ui/message';
import { PrivacyNotice, usePrivacyVersion } from '../../ui/privacy-notice';
import { ProjectSelect, SiteSelect } from '../../ui/projects/selects';
import classes from './portal.module.css';
import { texts } from './texts';

interface VisitFormProps {
  projectId?: string;
  /** The equipment to inspect, which then says what the visit is for. */
  items?: Equipment[];
  onSent?: () => void;
  onDone: () => void;
}

function Items({ items }: { items: Equipment[] }): ReactNode {
  const title = useTexts(texts)('visitItems', { total: items.length });
  return (
    <div>
      <Text fw={500}>{title}</Text>
      <ul className={classes.items} tabIndex={0} aria-label={title}>
        {items.map((item) => (
          <li key={item.id}>{itemLabel(item)}</li>
        ))}
      </ul>
    </div>
  );
}

function commonSite([first, ...others]: Equipment[]): string {
  return (others.every(({ siteId }) => siteId === first?.siteId) && first?.siteId) || '';
}

export default function VisitForm(props: VisitFormProps): ReactNode {
  const { projectId = '', items, onSent, onDone } = props;
  const t = useTexts(texts);
  const language = useLanguage();
  const privacyVersion = usePrivacyVersion();
  const [reference, setReference] = useState<string>();
  const form = useApiForm({
    schema: visits.request.body,
    initialValues: {
      message: '',
      siteId: commonSite(items ?? []),
      projectId,
      wishedDate: '',
      urgency: 'normal',
    },
    toInput: (values) => ({ ...values, equipmentIds: items?.map(({ id }) => id), privacyVersion }),
    submit: async (body) => {
      setReference((await send(visits.request, { body })).reference);
      onSent?.();
    },
  });

  if (reference) {
    return (
      <div role="status">
        <Message
          icon={IconCircleCheck}
          title={t('visitSent')}
          text={t('visitSentText', { reference })}
        >
          <Button autoFocus onClick={onDone}>
            {t('done')}
          </Button>
        </Message>
      </div>
    );
  }
  const optional = { placeholder: t('notStated'), clearable: true };
  return (
    <DialogForm form={form} action={t('sendVisit')}>
      {items && <Items items={items} />}
      <Textarea
        label={t(items ? 'visitNote' : 'visitMessage')}
        placeholder={t(items ? 'visitNoteHint' : 'visitHint')}
        required={!items}
        rows={items ? 2 : 4}
        resize="vertical"
        autoFocus
        data-autofocus
        {...form.getInputProps('message')}
      />
      <FieldRow>
        <SiteSelect {...optional} {...form.getInputProps('siteId')} />
        <ProjectSelect {...optional} {...form.getInputProps('projectId')} />
        <DateField label={t('wishedDate')} {...form.getInputProps('wishedDate')} />
        <NativeSelect
          label={t('urgency')}
          data={Object.entries(URGENCIES).map(([value, label]) => ({
            value,
            label: label[language],
          }))}
          {...form.getInputProps('urgency')}
        />
      </FieldRow>
      <PrivacyNotice />
    </DialogForm>
  );
}
