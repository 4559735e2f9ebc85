import { Anchor, Stack, Text, Title } from '@mantine/core';
import { APP, localizedPath, PAGES } from '@mihenk/shared/urls';
import { IconArrowLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Brand } from '../../ui/brand';
import { LanguageSwitch } from '../../ui/language-switch';
import { usePageTitle } from '../../ui/page';
import classes from './auth-layout.module.css';
import { texts } from './texts';
import vessel from './vessel.svg';

interface AuthLayoutProps {
  title: string;
  description?: string;
  children: ReactNode;
}

export function AuthLayout({ title, description, children }: AuthLayoutProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  usePageTitle(title);
  return (
    <div className={classes.layout}>
      <header className={classes.cover}>
        <Brand />
        <img
          className={classes.drawing}
          src={vessel}
          alt=""
          width={560}
          height={360}
          loading="lazy"
        />
        <p className={classes.claim}>
          <strong>{t('claim')}</strong>
          {t('claimText')}
        </p>
      </header>
      <main className={classes.main}>
        <div className={classes.bar}>
          <a href={localizedPath(PAGES.home, language)}>
            <IconArrowLeft size={16} />
            {t('backToSite')}
          </a>
          <LanguageSwitch />
        </div>
        <Stack className={classes.content} gap="lg">
          <Stack gap={6}>
            <Title fz={28}>{title}</Title>
            {description && <Text c="dimmed">{description}</Text>}
          </Stack>
          {children}
        </Stack>
      </main>
    </div>
  );
}

export function BackToLogin(): ReactNode {
  const t = useTexts(texts);
  return (
    <Anchor component={Link} to={APP.login} underline="always" w="fit-content">
      {t('backToLogin')}
    </Anchor>
  );
}

export function ContactLink(): ReactNode {
  const t = useTexts(texts);
  return (
    <Anchor href={localizedPath(PAGES.contact, useLanguage())} underline="always">
      {t('contactUs')}
    </Anchor>
  );
}
