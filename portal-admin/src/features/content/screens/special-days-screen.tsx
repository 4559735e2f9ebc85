import { luminance, Stack, Text } from '@mantine/core';
import { specialDays } from '@mihenk/shared/content/lists/special-days';
import { pick } from '@mihenk/shared/content/translation';
import {
  IconCalendarEvent,
  IconConfetti,
  IconFlag,
  IconFlame,
  IconSpeakerphone,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useFormat } from '../../../locales/format';
import { useLanguage, useTexts } from '../../../locales/use-texts';
import { Notice } from '../../../ui/notice';
import { ListScreen } from '../list-screen';
import { useWords, type FormPartProps } from '../list-spec';
import classes from '../records.module.css';
import { texts } from '../texts';

const ICONS = {
  celebration: IconConfetti,
  commemoration: IconFlame,
  holiday: IconFlag,
  announcement: IconSpeakerphone,
};

/** What WCAG asks of ordinary text. */
const READABLE_CONTRAST = 4.5;

function contrastOf(colors: string[]): number {
  const lights = colors.map((color) => luminance(color) + 0.05);
  return Math.max(...lights) / Math.min(...lights);
}

type Typed = Record<
  `${'title' | 'description'}${'' | 'En'}` | 'backgroundColor' | 'textColor',
  string
>;

function PopupPreview({ form }: FormPartProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const day = form.values as Typed;
  const colors = [day.backgroundColor, day.textColor];
  if (!day.title || !colors.every((color) => /^#(?:[0-9a-f]{3}){1,2}$/i.test(color))) return null;
  return (
    <Stack role="group" aria-label={t('preview')} gap={6}>
      <Text fw={500}>{t('preview')}</Text>
      <div className={classes.popup} style={{ background: colors[0], color: colors[1] }}>
        <Text fz={20} fw={500} mb={6}>
          {pick(day, 'title', language).value}
        </Text>
        {pick(day, 'description', language).value}
      </div>
      {contrastOf(colors) < READABLE_CONTRAST && <Notice tone="warning">{t('lowContrast')}</Notice>}
    </Stack>
  );
}

export default function SpecialDaysScreen(): ReactNode {
  const t = useTexts(texts);
  const { monthDay } = useFormat();
  return (
    <ListScreen
      descriptor={specialDays}
      words={useWords('specialDays')}
      icon={IconCalendarEvent}
      BelowFields={PopupPreview}
      leading={({ type, backgroundColor, textColor }) => {
        const Icon = ICONS[type];
        return (
          <span className={classes.tile} style={{ backgroundColor, color: textColor }}>
            <Icon size={24} stroke={1.6} />
          </span>
        );
      }}
      facts={({ date, showDuration }) => [monthDay(date), t('seconds', { seconds: showDuration })]}
    />
  );
}
