import { Anchor, Button, Group, Stack, type ButtonProps } from '@mantine/core';
import { APP } from '@mihenk/shared/urls';
import { IconCheck } from '@tabler/icons-react';
import { useContext, useEffect, useRef, type ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import dialogClasses from '../dialog/dialog.module.css';
import { DialogContext } from '../dialog/dialogs';
import { Notice } from '../notice';
import type { FormState } from './use-api-form';

function Failure({ form }: { form: FormState }): ReactNode {
  const t = useTexts();
  if (!form.failure) return null;
  return (
    <Notice tone="danger">
      <div>{form.failure.message}</div>
      {form.failure.code === 'not_signed_in' && (
        <a href={APP.login} target="_blank" rel="noreferrer">
          {t('signInElsewhere')}
        </a>
      )}
      {form.failure.code === 'stale' && (
        <Anchor
          component="button"
          type="button"
          c="inherit"
          fw={500}
          ta="start"
          underline="always"
          onClick={() => form.send({ overwrite: true })}
        >
          {t('saveAnyway')}
        </Anchor>
      )}
    </Notice>
  );
}

export function Form({ form, children }: { form: FormState; children: ReactNode }): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (form.failures === 0) return;
    element.current?.querySelector('[role="alert"]')?.scrollIntoView({ block: 'center' });
    const invalid = '[aria-invalid="true"], [data-error] [type="radio"]';
    element.current?.querySelector<HTMLElement>(invalid)?.focus();
  }, [form.failures]);

  return (
    <form
      ref={element}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        form.send();
      }}
    >
      <Stack>
        <Failure form={form} />
        {children}
      </Stack>
    </form>
  );
}

export function SubmitButton({ form, ...props }: ButtonProps & { form: FormState }): ReactNode {
  return <Button type="submit" loading={form.pending} {...props} />;
}

export function SaveButton({ form, label }: { form: FormState; label?: string }): ReactNode {
  const t = useTexts();
  return (
    <Group>
      <SubmitButton
        form={form}
        color={form.saved ? '#0a6238' : undefined}
        leftSection={form.saved && <IconCheck size={16} />}
      >
        <span aria-live="polite">{form.saved ? t('saved') : (label ?? t('save'))}</span>
      </SubmitButton>
    </Group>
  );
}

interface DialogFormProps {
  form: FormState;
  /** The label of the button that sends it. */
  action: string;
  danger?: boolean;
  children: ReactNode;
}

export function DialogForm({ form, action, danger, children }: DialogFormProps): ReactNode {
  const t = useTexts();
  const dialog = useContext(DialogContext);
  return (
    <Form form={form}>
      {children}
      <Group justify="flex-end" gap="xs" className={dialogClasses.footer}>
        <Button variant="default" onClick={dialog?.close}>
          {t('cancel')}
        </Button>
        <SubmitButton form={form} color={danger ? 'red' : undefined}>
          {action}
        </SubmitButton>
      </Group>
    </Form>
  );
}
