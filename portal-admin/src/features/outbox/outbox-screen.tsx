import { Button } from '@mantine/core';
import { MAIL_STATES, outbox, type OutboxMail } from '@mihenk/shared/contracts/outbox';
import { IconMailForward, IconSend } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { send, useApi } from '../../api/queries';
import { useUser } from '../../api/session';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Badge } from '../../ui/badge';
import { CreateButton } from '../../ui/create-button';
import { EmailField } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { TwoLines } from '../../ui/list/data-table';
import { FilterSelect, SearchBox } from '../../ui/list/filters';
import { ListView } from '../../ui/list/list-view';
import { useList } from '../../ui/list/use-list';
import { notify, report } from '../../ui/notify';
import { Page } from '../../ui/page';
import { texts } from './texts';

const TONES = { waiting: 'warning', sending: 'info', sent: 'success', failed: 'danger' } as const;
const POLL_MS = 3000;

function TestMailForm({ onDone }: { onDone: () => void }): ReactNode {
  const t = useTexts(texts);
  const form = useApiForm({
    schema: outbox.sendTest.body,
    initialValues: { to: useUser().email },
    guarded: false,
    submit: async (body) => {
      await send(outbox.sendTest, { body });
      onDone();
      notify(t('queued'));
    },
  });
  return (
    <DialogForm form={form} action={t('send')}>
      <EmailField label={t('recipient')} data-autofocus {...form.getInputProps('to')} />
    </DialogForm>
  );
}

function Delivery({ mail }: { mail: OutboxMail }): ReactNode {
  const t = useTexts(texts);
  const { dateTime } = useFormat();
  const { state, reason, attempts, nextAttemptAt, sentAt } = mail;
  const trouble = (
    <>
      <div>{reason}</div>
      {state === 'waiting' &&
        attempts > 0 &&
        nextAttemptAt &&
        t('nextAttempt', { time: dateTime(nextAttemptAt) })}
    </>
  );
  return (
    <TwoLines below={sentAt ? dateTime(sentAt) : trouble}>
      <Badge tone={TONES[state]}>{t(`state.${state}`)}</Badge>
    </TwoLines>
  );
}

export default function OutboxScreen(): ReactNode {
  const t = useTexts(texts);
  const { dateTime } = useFormat();
  const list = useList(outbox.list, { refetchInterval: POLL_MS });
  const mailConfigured = useApi(outbox.status).data?.mailConfigured;
  const states = MAIL_STATES.map((value) => ({ value, label: t(`state.${value}`) }));
  return (
    <Page
      title={t('title')}
      description={t('description')}
      actions={
        <CreateButton
          title={t('test')}
          icon={IconSend}
          render={(close) => <TestMailForm onDone={close} />}
        />
      }
    >
      <ListView
        list={list}
        label={t('title')}
        filters={
          <>
            <SearchBox list={list} placeholder={t('searchHint')} />
            <FilterSelect
              list={list}
              name="state"
              label={t('status')}
              all={t('allStatuses')}
              options={states}
            />
          </>
        }
        empty={{ icon: IconMailForward, title: t('none'), text: t('noneText') }}
        columns={[
          {
            header: t('subject'),
            cell: ({ subject, recipient }) => <TwoLines below={recipient}>{subject}</TwoLines>,
          },
          { header: t('status'), cell: (mail) => <Delivery mail={mail} /> },
          { header: t('attempts'), cell: ({ attempts }) => attempts },
          { header: t('createdAt'), compact: true, cell: ({ createdAt }) => dateTime(createdAt) },
        ]}
        actions={({ id, state }) =>
          mailConfigured &&
          (state === 'waiting' || state === 'failed') && (
            <Button
              size="xs"
              variant="default"
              onClick={() => report(send(outbox.retry, { params: { id } }), t('retried'))}
            >
              {t('retry')}
            </Button>
          )
        }
      />
    </Page>
  );
}
