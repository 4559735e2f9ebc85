import { Button, Stack, Text } from '@mantine/core';
import { SETTINGS_FIELDS, type Settings } from '@mihenk/shared/content/settings';
import { SETTINGS_LIST } from '@mihenk/shared/contracts/history';
import { settings } from '@mihenk/shared/contracts/settings';
import type { ReactNode } from 'react';
import { request } from '../../api/client';
import { send, useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { ActionBar } from '../../ui/content/action-bar';
import { ConflictNotice } from '../../ui/content/conflict-notice';
import { FieldGrid } from '../../ui/content/field-grid';
import { useHistoryAction } from '../../ui/content/history-list';
import { useDraftForm, type DraftForm } from '../../ui/content/use-draft-form';
import { Form, SaveButton } from '../../ui/form/form';
import { Loaded } from '../../ui/loaded';
import { Page } from '../../ui/page';
import type { Section } from './sections';
import { texts } from './texts';

export interface LayoutProps {
  form: DraftForm;
  sections: Section[];
}

export function Sections({ form, sections }: LayoutProps): ReactNode {
  const t = useTexts(texts);
  return (
    <Stack>
      {sections.map(({ title, leaves, Body = FieldGrid }) => (
        <Card key={title} title={t(title)}>
          <Body form={form} leaves={leaves} />
        </Card>
      ))}
    </Stack>
  );
}

interface SettingsPageProps {
  screen: 'settings' | 'header' | 'footer';
  /** Only their fields are ever saved or restored from this screen. */
  sections: Section[];
  Layout?: typeof Sections;
}

function SettingsForm(props: SettingsPageProps & { stored: Settings }): ReactNode {
  const { sections, Layout = Sections, stored } = props;
  const t = useTexts();
  const form = useDraftForm({
    leaves: sections.flatMap(({ leaves }) => leaves),
    record: stored,
    schema: settings.update.body,
    save: (values) => send(settings.update, { body: { ...values, merge: true } }),
    reload: () => request(settings.get),
  });
  return (
    <Form form={form}>
      <ConflictNotice form={form} />
      <Layout form={form} sections={sections} />
      <ActionBar>
        <SaveButton form={form} />
        {form.unsaved && <Text c="dimmed">{t('unsaved')}</Text>}
      </ActionBar>
    </Form>
  );
}

export function SettingsPage(props: SettingsPageProps): ReactNode {
  const { screen, sections } = props;
  const t = useTexts(texts);
  const query = useApi(settings.get, undefined, { gcTime: 0 });
  const names = sections.flatMap(({ leaves }) => leaves.flatMap(({ path }) => path.slice(0, 1)));
  const {
    label,
    icon: Icon,
    run,
  } = useHistoryAction({
    name: t(screen),
    list: SETTINGS_LIST,
    fields: SETTINGS_FIELDS,
    restoring: { fields: [...new Set(names)], updatedAt: query.data?.updatedAt },
  });
  return (
    <Page
      back
      title={t(screen)}
      description={t(`${screen}Text`)}
      actions={
        <Button variant="default" leftSection={<Icon size={16} />} onClick={run}>
          {label}
        </Button>
      }
    >
      <Loaded query={query}>{(stored) => <SettingsForm {...props} stored={stored} />}</Loaded>
    </Page>
  );
}
