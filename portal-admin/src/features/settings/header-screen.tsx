import type { ReactNode } from 'react';
import { LOGO, section, SOCIAL } from './sections';
import { SettingsPage } from './settings-page';

const SECTIONS = [
  LOGO,
  section('topBar', ['phone', 'email', 'workingHours']),
  SOCIAL,
  section('company', ['siteName', 'tagline']),
];

export default function HeaderScreen(): ReactNode {
  return <SettingsPage screen="header" sections={SECTIONS} />;
}
