import { Anchor, Button, Group, Title } from '@mantine/core';
import { chats, type Chat } from '@mihenk/shared/contracts/chats';
import { IconCheck, IconMail, IconPhone, IconRotate } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { readablePhone } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Badge } from '../../ui/badge';
import { ConvertButton } from '../../ui/convert/convert-button';
import { notifyFailure } from '../../ui/notify';
import classes from './chat.module.css';
import { texts } from './texts';

export function ConversationHead({ chat, back }: { chat: Chat; back: ReactNode }): ReactNode {
  const t = useTexts(texts);
  const { id, customerEmail: email, customerPhone: phone, isOnline } = chat;
  const isOpen = chat.state === 'open';
  const toggle = useMutation({
    mutationFn: () => send(isOpen ? chats.close : chats.reopen, { params: { id } }),
    onError: notifyFailure,
  });
  return (
    <div className={classes.head}>
      {back}
      <div className={classes.who}>
        <Group gap="2px 8px">
          <Title order={2}>{chat.customerName}</Title>
          <Badge tone={isOnline ? 'success' : 'neutral'}>
            {t(isOnline ? 'online' : 'offlineNow')}
          </Badge>
          {!isOpen && <Badge>{t('closed')}</Badge>}
        </Group>
        <Group gap="0 12px">
          <Anchor
            size="xs"
            href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}
            aria-label={t('write', { email })}
          >
            <IconMail size={14} />
            {email}
          </Anchor>
          {phone && (
            <Anchor
              size="xs"
              href={`tel:${phone}`}
              aria-label={t('call', { phone: readablePhone(phone) })}
            >
              <IconPhone size={14} />
              {readablePhone(phone)}
            </Anchor>
          )}
        </Group>
      </div>
      <Group gap="xs">
        <ConvertButton chatId={id} size="xs" variant="default" />
        <Button
          size="xs"
          variant="default"
          leftSection={isOpen ? <IconCheck size={16} /> : <IconRotate size={16} />}
          onClick={() => toggle.mutate()}
        >
          {t(isOpen ? 'closeChat' : 'reopen')}
        </Button>
      </Group>
    </div>
  );
}
