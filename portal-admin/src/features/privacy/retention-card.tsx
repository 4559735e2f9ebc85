import { Group, NumberInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { AnswerOf } from '@mihenk/shared/contracts/contract';
import { privacy, type Retention } from '@mihenk/shared/contracts/privacy';
import type { ReactNode } from 'react';
import { request } from '../../api/client';
import { send, useApi } from '../../api/queries';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { confirm } from '../../ui/dialog/confirm';
import { Form, SaveButton } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { texts } from './texts';

const TYPING_PAUSE_MS = 300;
const PERIODS = ['requestDays', 'chatDays'] as const;

type Typed = Record<(typeof PERIODS)[number], number | string>;
type Removal = AnswerOf<typeof privacy.previewRetention>;

function daysOf(typed: number | string): number | null {
  return typed === '' ? null : Number(typed);
}

function RetentionForm({ retention }: { retention: Retention }): ReactNode {
  const t = useTexts(texts);
  const { number } = useFormat();
  const removes = ({ requests, openRequests, chats }: Removal): string | undefined =>
    requests + chats > 0
      ? t('removes', {
          requests: number(requests),
          open: number(openRequests),
          chats: number(chats),
        })
      : undefined;

  /** Counts afresh, since Enter can come before the figures on screen do. */
  async function agreeToRemoval(typed: Typed): Promise<void> {
    const text = removes(await request(privacy.previewRetention, { query: typed }));
    if (!text) return;
    await new Promise<void>((agree, decline) =>
      confirm({
        title: t('retention'),
        text,
        action: t('saveAndRemove'),
        danger: true,
        run: agree,
        onClose: () => decline(new DOMException('The removal was declined', 'AbortError')),
      }),
    );
  }

  const initialValues: Typed = {
    requestDays: retention.requestDays ?? '',
    chatDays: retention.chatDays ?? '',
  };
  const form = useApiForm({
    schema: privacy.setRetention.body,
    initialValues,
    toInput: (typed) => ({
      requestDays: daysOf(typed.requestDays),
      chatDays: daysOf(typed.chatDays),
    }),
    basedOn: retention.updatedAt,
    submit: async (body, typed) => {
      await agreeToRemoval(typed);
      await send(privacy.setRetention, { body });
    },
  });
  const [typed] = useDebouncedValue(form.getValues(), TYPING_PAUSE_MS);
  const query = {
    requestDays: daysOf(typed.requestDays) ?? undefined,
    chatDays: daysOf(typed.chatDays) ?? undefined,
  };
  const isAsked = form.isDirty() && privacy.previewRetention.query.safeParse(query).success;
  const preview = useApi(privacy.previewRetention, { query }, { enabled: isAsked, gcTime: 0 }).data;

  return (
    <Form form={form}>
      <Group align="flex-start">
        {PERIODS.map((name) => (
          <NumberInput
            key={name}
            label={t(name)}
            placeholder={t('forGood')}
            flex="1 1 130px"
            maw={220}
            allowDecimal={false}
            allowNegative={false}
            hideControls
            {...form.getInputProps(name)}
          />
        ))}
      </Group>
      {isAsked && preview && (
        <div role="status">
          <Notice tone={removes(preview) ? 'warning' : 'neutral'}>
            {removes(preview) ?? t('removesNothing')}
          </Notice>
        </div>
      )}
      <SaveButton form={form} />
    </Form>
  );
}

export function RetentionCard(): ReactNode {
  const t = useTexts(texts);
  const retention = useApi(privacy.retention);
  return (
    <Card title={t('retention')} description={t('retentionText')}>
      <Loaded query={retention}>{(data) => <RetentionForm retention={data} />}</Loaded>
    </Card>
  );
}
