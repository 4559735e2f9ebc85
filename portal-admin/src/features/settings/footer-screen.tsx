import type { Settings } from '@mihenk/shared/content/settings';
import { pick } from '@mihenk/shared/content/translation';
import { LANGUAGES } from '@mihenk/shared/language';
import type { ReactNode } from 'react';
import { FieldGrid } from '../../ui/content/field-grid';
import { LivePreview } from './live-preview';
import { CONTACT, section, SOCIAL, type SectionProps } from './sections';
import { SettingsPage } from './settings-page';
import { texts } from './texts';

function Copyright(props: SectionProps): ReactNode {
  const typed = props.form.values as Settings;
  return (
    <>
      <FieldGrid {...props} />
      <LivePreview>
        {LANGUAGES.map((language) => (
          <p key={language} lang={language}>
            © {new Date().getFullYear()}{' '}
            {pick(typed, 'siteName', language).value.replace(/\.$/, '')}.{' '}
            {texts.entries.rights[language]}
          </p>
        ))}
      </LivePreview>
    </>
  );
}

const SECTIONS = [
  section('companyDescription', ['description']),
  CONTACT,
  SOCIAL,
  section('copyright', ['siteName'], Copyright),
];

export default function FooterScreen(): ReactNode {
  return <SettingsPage screen="footer" sections={SECTIONS} />;
}
