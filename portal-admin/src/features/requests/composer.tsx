import { Group, Tabs, Textarea } from '@mantine/core';
import { getHotkeyHandler } from '@mantine/hooks';
import { timeline } from '@mihenk/shared/contracts/request-timeline';
import type { InboxRequest } from '@mihenk/shared/contracts/requests';
import { newKey } from '@mihenk/shared/idempotency-key';
import { useState, type ReactNode } from 'react';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { Form, SubmitButton } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { notify } from '../../ui/notify';
import { texts } from './texts';

const ROUTES = { reply: timeline.reply, note: timeline.addNote };

interface WritingProps {
  request: InboxRequest;
  kind: keyof typeof ROUTES;
}

function Draft({
  request,
  kind,
  focus,
  onSent,
}: WritingProps & { focus: boolean; onSent: () => void }): ReactNode {
  const t = useTexts(texts);
  // One key for all attempts, so that it is sent once even if the server's answer is lost.
  const [idempotencyKey] = useState(newKey);
  const form = useApiForm({
    schema: ROUTES[kind].body,
    initialValues: { text: '' },
    submit: async ({ text }) => {
      await send(ROUTES[kind], { params: { id: request.id }, body: { text, idempotencyKey } });
      notify(t(`sent.${kind}`));
      onSent();
    },
  });
  return (
    <Form form={form}>
      <Textarea
        label={t(`label.${kind}`)}
        description={
          kind === 'note'
            ? t('noteHint')
            : t(`replyHint.${request.language}`, { email: request.email })
        }
        lang={kind === 'reply' ? request.language : undefined}
        autosize
        minRows={3}
        maxRows={16}
        autoFocus={focus}
        readOnly={form.pending}
        onKeyDown={getHotkeyHandler([['mod+Enter', (): void => form.send()]])}
        {...form.getInputProps('text')}
      />
      <Group justify="flex-end">
        <SubmitButton form={form}>{t(`send.${kind}`)}</SubmitButton>
      </Group>
    </Form>
  );
}

/** Each sending is followed by a fresh draft. */
function Writing(props: WritingProps): ReactNode {
  const [sent, setSent] = useState(0);
  return <Draft key={sent} {...props} focus={sent > 0} onSent={() => setSent(sent + 1)} />;
}

/** Two separate drafts, so that a note can never leave as a reply by a slip of the tab. */
export function Composer({ request }: { request: InboxRequest }): ReactNode {
  const t = useTexts(texts);
  const kinds = ['reply', 'note'] as const;
  return (
    <Card flush>
      <Tabs defaultValue={request.state === 'spam' ? 'note' : 'reply'}>
        <Tabs.List px="xs" pt={4}>
          {kinds.map((kind) => (
            <Tabs.Tab key={kind} value={kind}>
              {t(`tab.${kind}`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {kinds.map((kind) => (
          <Tabs.Panel key={kind} value={kind} p="md">
            <Writing request={request} kind={kind} />
          </Tabs.Panel>
        ))}
      </Tabs>
    </Card>
  );
}
