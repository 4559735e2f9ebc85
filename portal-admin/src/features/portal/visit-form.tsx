import { Button, NativeSelect, Textarea } from '@mantine/core';
import { visits } from '@mihenk/shared/contracts/visits';
import { URGENCIES } from '@mihenk/shared/requests';
import { IconCircleCheck } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { send } from '../../api/queries';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { DateField } from '../../ui/form/date-field';
import { FieldRow } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { Message } from '../../ui/message';
import { PrivacyNotice, usePrivacyVersion } from '../../ui/privacy-notice';
import { ProjectSelect, SiteSelect } from '../../ui/projects/selects';
import { texts } from './texts';

interface VisitFormProps {
  projectId: string | undefined;
  onDone: () => void;
}

export default function VisitForm({ projectId = '', onDone }: VisitFormProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const privacyVersion = usePrivacyVersion();
  const [reference, setReference] = useState<string>();
  const form = useApiForm({
    schema: visits.request.body,
    initialValues: { message: '', siteId: '', projectId, wishedDate: '', urgency: 'normal' },
    toInput: (values) => ({ ...values, privacyVersion }),
    submit: async (body) => setReference((await send(visits.request, { body })).reference),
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
      <Textarea
        label={t('visitMessage')}
        placeholder={t('visitHint')}
        required
        rows={4}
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
