import { useForceUpdate, useInterval } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useFormat } from '../locales/format';
import { useLanguage } from '../locales/use-texts';

const NOW = { tr: 'Şimdi', en: 'Now' };
const MINUTE_MS = 60_000;
const TICK_MS = 20_000;

/** Minutes, then hours, then the date; or with `inDays`, where age matters, days for a month. */
export function RelativeTime({ time, inDays }: { time: string; inDays?: boolean }): ReactNode {
  const language = useLanguage();
  const format = useFormat();
  useInterval(useForceUpdate(), TICK_MS, { autoInvoke: true });

  function text(): string {
    const ago = new Intl.RelativeTimeFormat(language, { style: 'short' });
    const minutes = Math.floor((Date.now() - Date.parse(time)) / MINUTE_MS);
    const hours = Math.floor(minutes / 60);
    const days = Math.floor(hours / 24);
    if (minutes < 1) return NOW[language];
    if (hours < 1) return ago.format(-minutes, 'minute');
    if (days < 1) return ago.format(-hours, 'hour');
    return inDays && days <= 30 ? ago.format(-days, 'day') : format.date(time);
  }

  return (
    <time dateTime={time} title={format.dateTime(time)}>
      {text()}
    </time>
  );
}
