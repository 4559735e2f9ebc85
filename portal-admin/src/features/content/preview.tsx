import { Anchor, Button, Group, SegmentedControl, Stack, Text } from '@mantine/core';
import type { Sent } from '@mihenk/shared/contracts/contract';
import { createPreview, type Preview } from '@mihenk/shared/contracts/preview';
import { LANGUAGES } from '@mihenk/shared/language';
import { IconEye } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { LANGUAGE_NAMES } from '../../locales/language';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { openDialog } from '../../ui/dialog/dialogs';
import { Loaded } from '../../ui/loaded';
import type { FormPartProps } from './list-spec';
import classes from './records.module.css';
import { texts } from './texts';

type PreviewBody = Sent<typeof createPreview, 'body'>;

function BuiltPage({ urls }: Preview): ReactNode {
  const t = useTexts(texts);
  const [language, setLanguage] = useState<string>(useLanguage());
  const [screen, setScreen] = useState('desktop');
  const url = (language === 'en' && urls.en) || urls.tr;
  return (
    <Stack gap="sm">
      <Group gap="sm">
        {urls.en && (
          <SegmentedControl
            size="xs"
            aria-label={t('language')}
            data={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
            value={language}
            onChange={setLanguage}
          />
        )}
        <SegmentedControl
          size="xs"
          visibleFrom="sm"
          aria-label={t('screenWidth')}
          data={(['desktop', 'mobile'] as const).map((value) => ({ value, label: t(value) }))}
          value={screen}
          onChange={setScreen}
        />
        <Anchor href={url} target="_blank" ms="auto">
          {t('newTab')}
        </Anchor>
      </Group>
      <iframe
        key={url}
        className={classes.page}
        data-screen={screen}
        title={t('preview')}
        src={url}
      />
    </Stack>
  );
}

function PagePreview({ body }: { body: PreviewBody }): ReactNode {
  const t = useTexts(texts);
  // Each read is a build, so it is made once for each opening of the dialog.
  const query = useApi(createPreview, { body }, { staleTime: 'static', gcTime: 0, retry: false });
  return (
    <>
      {query.isPending && <Text c="dimmed">{t('previewWait')}</Text>}
      <Loaded query={query}>{(preview) => <BuiltPage {...preview} />}</Loaded>
    </>
  );
}

export function openPreview(title: string, body: PreviewBody): void {
  openDialog({ title, wide: 'page', render: () => <PagePreview body={body} /> });
}

export function PreviewButton({ form, id, complete }: FormPartProps): ReactNode {
  const t = useTexts(texts);
  return (
    <Button
      variant="default"
      leftSection={<IconEye size={16} />}
      disabled={!complete}
      onClick={() => openPreview(t('preview'), { id, values: form.values })}
    >
      {t('showPreview')}
    </Button>
  );
}
