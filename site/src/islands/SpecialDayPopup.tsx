import { dayIn } from '@mihenk/shared/dates';
import { say, type Language } from '@mihenk/shared/language';
import { useEffect, useRef, useState, useSyncExternalStore, type ReactElement } from 'react';
import type { SpecialDay } from '../cms/model';
import { inLanguage } from '../texts/in-language';
import { OVERLAYS } from '../texts/overlays';
import { imageAttributes } from '../ui/image-attributes';

type Day = Pick<
  SpecialDay,
  'date' | 'title' | 'description' | 'picture' | 'backgroundColor' | 'textColor' | 'showDuration'
>;

interface Props {
  language: Language;
  timeZone: string;
  days: Day[];
}

/** Not modal: the page stays usable, and Tab leads out of it. */
function Greeting({ language, day }: { language: Language; day: Day }): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const [seconds, setSeconds] = useState(day.showDuration);
  const [paused, setPaused] = useState(false);
  const t = inLanguage(OVERLAYS, language);

  useEffect(() => {
    // `show` takes the focus, which must not happen to someone who has begun to use the page.
    if (document.activeElement === document.body) dialog.current?.show();
    else dialog.current?.setAttribute('open', '');

    function dismiss(event: MouseEvent | KeyboardEvent): void {
      const dismisses =
        event instanceof KeyboardEvent
          ? event.key === 'Escape'
          : !(event.target as Element).closest('[data-pause]');
      if (dismisses) dialog.current?.close();
    }
    const listening = new AbortController();
    document.addEventListener('click', dismiss, { signal: listening.signal });
    document.addEventListener('keydown', dismiss, { signal: listening.signal });
    return (): void => listening.abort();
  }, []);

  useEffect(() => {
    if (seconds === 0) dialog.current?.close();
  }, [seconds]);

  const running = !paused && seconds > 0;
  useEffect(() => {
    if (!running) return undefined;
    const timer = setInterval(() => setSeconds((left) => Math.max(left - 1, 0)), 1000);
    return (): void => clearInterval(timer);
  }, [running]);

  return (
    <dialog
      ref={dialog}
      className="special-day"
      style={{ background: day.backgroundColor, color: day.textColor }}
      aria-labelledby="special-day-title"
      aria-describedby="special-day-text"
    >
      {day.picture && (
        <img alt={day.picture.alt ?? ''} {...imageAttributes(day.picture, '28rem')} />
      )}
      <div className="stack">
        <h2 id="special-day-title" lang={day.title.language}>
          {day.title.value}
        </h2>
        <p id="special-day-text" className="lines" lang={day.description.language}>
          {day.description.value}
        </p>
        <div className="row">
          <p role="timer">{say(OVERLAYS.closesIn, language, { seconds })}</p>
          <button
            type="button"
            className="button outline compact"
            data-pause
            onClick={() => setPaused(!paused)}
          >
            {paused ? t.resume : t.pause}
          </button>
          <button type="button" className="button outline compact">
            {t.close}
          </button>
        </div>
      </div>
      <div className="special-day-bar" style={{ scale: `${seconds / day.showDuration} 1` }} />
    </dialog>
  );
}

const never = (): (() => void) => () => undefined;

export default function SpecialDayPopup({ language, timeZone, days }: Props): ReactElement {
  // The browser's date, never the build's.
  const today = useSyncExternalStore(
    never,
    () => dayIn(timeZone).slice(5),
    () => '',
  );
  const day = days.find(({ date }) => date === today);
  return <>{day && <Greeting language={language} day={day} />}</>;
}
