import { notifications } from '@mantine/notifications';
import { messageOf } from '../api/api-error';
import { i18n } from '../locales/i18n';
import { common } from '../locales/texts';

function closeButtonProps(): { 'aria-label': string } {
  return { 'aria-label': i18n.t('close', { ns: common.namespace }) };
}

export function notify(message: string): void {
  notifications.show({
    message,
    color: 'teal.8',
    role: 'status',
    withBorder: true,
    closeButtonProps: closeButtonProps(),
  });
}

/** For an action outside any form. It stays until it is closed. */
export function notifyFailure(error: unknown): void {
  notifications.show({
    message: messageOf(error),
    color: 'red',
    autoClose: false,
    withBorder: true,
    closeButtonProps: closeButtonProps(),
  });
}

/** Tells how an action that needs no form or confirmation ended. */
export function report(action: Promise<unknown>, done: string): void {
  action.then(() => notify(done), notifyFailure);
}
