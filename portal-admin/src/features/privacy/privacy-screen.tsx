import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { Page } from '../../ui/page';
import { LookUpCard } from './look-up-card';
import { RetentionCard } from './retention-card';
import { texts } from './texts';

export default function PrivacyScreen(): ReactNode {
  const t = useTexts(texts);
  return (
    <Page title={t('title')} description={t('description')}>
      <LookUpCard />
      <RetentionCard />
    </Page>
  );
}
