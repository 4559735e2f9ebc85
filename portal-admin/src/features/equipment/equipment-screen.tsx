import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { Page } from '../../ui/page';
import { Register } from './register';
import { RegisterActions } from './register-actions';
import { texts } from './texts';

export default function EquipmentScreen(): ReactNode {
  const t = useTexts(texts);
  return (
    <Page title={t('title')} description={t('description')} actions={<RegisterActions />}>
      <Register />
    </Page>
  );
}
