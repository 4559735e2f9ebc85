import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useTexts } from '../../locales/use-texts';
import classes from './sidebar.module.css';
import { texts } from './texts';

/** A list this close to its end hides nothing but its padding. */
const SLACK_PX = 8;

/** Not by `scrollIntoView`, after which Tab would pass over the link that skips the menu. */
function showCurrentLink(list: HTMLElement): void {
  const current = list.querySelector<HTMLElement>('[aria-current]');
  if (!current?.offsetParent) return;
  const place = current.offsetTop - list.scrollTop;
  const height = current.offsetHeight;
  if (place < height || place > list.clientHeight - 2 * height)
    list.scrollTop = current.offsetTop - list.clientHeight / 2;
}

/** Keeps the current link in sight, and marks each edge beyond which there are more. */
export function ScrollingMenu({ children }: { children: ReactNode }): ReactNode {
  const t = useTexts(texts);
  const { pathname } = useLocation();
  const frame = useRef<HTMLDivElement>(null);
  const [above, setAbove] = useState(false);
  const [below, setBelow] = useState(false);

  useEffect(() => {
    const list = frame.current;
    if (!list) return undefined;
    const measure = (): void => {
      setAbove(list.scrollTop > SLACK_PX);
      setBelow(list.scrollHeight - list.clientHeight - list.scrollTop > SLACK_PX);
    };
    showCurrentLink(list);
    const sizes = new ResizeObserver(measure);
    for (const box of [list, ...list.children]) sizes.observe(box);
    list.addEventListener('scroll', measure);
    return (): void => {
      sizes.disconnect();
      list.removeEventListener('scroll', measure);
    };
  }, [pathname]);

  const turn = (direction: number): void =>
    frame.current?.scrollBy({ top: (direction * frame.current.clientHeight) / 2 });

  // The marks are for the pointer alone: the keyboard scrolls the list by moving through it.
  return (
    <div className={classes.menu}>
      <div ref={frame} className={classes.groups}>
        <div>{children}</div>
      </div>
      {above && (
        <div className={classes.more} data-edge="top" aria-hidden onClick={() => turn(-1)}>
          <IconChevronUp size={14} />
        </div>
      )}
      {below && (
        <div className={classes.more} data-edge="bottom" aria-hidden onClick={() => turn(1)}>
          <IconChevronDown size={14} />
          {t('more')}
        </div>
      )}
    </div>
  );
}
