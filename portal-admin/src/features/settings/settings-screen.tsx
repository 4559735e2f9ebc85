import { useDidUpdate } from '@mantine/hooks';
import { useRef, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useTexts } from '../../locales/use-texts';
import { slotsOf } from '../../ui/content/draft';
import { errorAt, FieldGrid } from '../../ui/content/field-grid';
import { UrlTabs } from '../../ui/url-tabs';
import { FeatureToggles } from './feature-toggles';
import { CONTACT, LOGO, section, SOCIAL, type Section, type TextKey } from './sections';
import { Sections, SettingsPage, type LayoutProps } from './settings-page';
import { Statistics } from './statistics';
import { texts } from './texts';

const TABS: [name: TextKey, sections: Section[]][] = [
  [
    'general',
    [
      section('statistics', ['stats'], Statistics),
      section('company', ['siteName', 'tagline', 'description']),
      LOGO,
    ],
  ],
  ['contact', [CONTACT, SOCIAL, section('contactPage', ['directions', 'mapLocation'])]],
  ['seo', [section('searchEngines', ['seo'], (props) => <FieldGrid {...props} counted />)]],
  [
    'features',
    [section('toggles', ['features'], FeatureToggles), section('documents', ['documents'])],
  ],
];

function Tabs({ form }: LayoutProps): ReactNode {
  const t = useTexts(texts);
  const [search, setSearch] = useSearchParams();
  const isSeekingError = useRef(false);
  // A refused field may be on a tab that is out of sight.
  useDidUpdate(() => {
    const [tab] =
      TABS.find(([, sections]) =>
        sections.some(({ leaves }) => leaves.flatMap(slotsOf).some((slot) => errorAt(form, slot))),
      ) ?? [];
    if (!tab) return;
    isSeekingError.current = true;
    setSearch({ tab }, { replace: true, preventScrollReset: true });
  }, [form.failures]);
  useDidUpdate(() => {
    if (isSeekingError.current)
      document.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    isSeekingError.current = false;
  }, [search]);

  return (
    <UrlTabs
      initial="general"
      tabs={TABS.map(([value, sections]) => ({
        value,
        label: t(value),
        content: <Sections form={form} sections={sections} />,
      }))}
    />
  );
}

export default function SettingsScreen(): ReactNode {
  return (
    <SettingsPage
      screen="settings"
      sections={TABS.flatMap(([, sections]) => sections)}
      Layout={Tabs}
    />
  );
}
