import { withoutHeadings } from '@mihenk/shared/text/without-headings';
import type { ReactNode } from 'react';
import classes from './rich-text.module.css';

// Both take HTML that the server has sanitised, or that one of the editors has written.

export function Prose({ html }: { html: string }): ReactNode {
  return <div className={classes.prose} dangerouslySetInnerHTML={{ __html: html }} />;
}

/** The words and their emphasis, run together, for a line or two in a list. */
export function InlineProse({ html }: { html: string }): ReactNode {
  const inline = withoutHeadings(html)
    .replace(/<\/?a\b[^<>]*>/g, '')
    .replace(/<(?!\/?(?:strong|em|u|s|sub|sup)>)[^<>]*>/g, ' ');
  return <span dangerouslySetInnerHTML={{ __html: inline }} />;
}
