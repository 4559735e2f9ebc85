import { Anchor, Text } from '@mantine/core';
import { findings, type Finding, type FindingEntry } from '@mihenk/shared/contracts/findings';
import { useState, type ReactNode } from 'react';
import { urlOf } from '../../api/client';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import classes from './findings.module.css';
import { texts } from './texts';

const SHOWN_AT_FIRST = 2;

function Entry({ findingId, entry }: { findingId: string; entry: FindingEntry }): ReactNode {
  const t = useTexts(texts);
  const time = useFormat().dateTime(entry.createdAt);
  const photo = urlOf(findings.photo, { params: { id: findingId, entryId: entry.id } });
  return (
    <li>
      <div>
        <Text size="xs" c="dimmed">
          <strong>{t(`step.${entry.step}`)}</strong>
          {[entry.authorName, time].map((part) => part && ` · ${part}`)}
        </Text>
        {entry.note && <Text className={classes.typed}>{entry.note}</Text>}
      </div>
      {entry.hasPhoto && (
        <a href={photo} target="_blank" rel="noreferrer">
          <img src={photo} alt={t('photoOf', { time })} width={80} height={80} loading="lazy" />
        </a>
      )}
    </li>
  );
}

/** The answers to a finding, and what staff made of them. */
export function Thread({ finding: { id, entries } }: { finding: Finding }): ReactNode {
  const t = useTexts(texts);
  const [isWhole, setWhole] = useState(false);
  const earlier = entries.length - SHOWN_AT_FIRST;
  if (entries.length === 0) return null;
  return (
    <>
      {earlier > 0 && (
        <Anchor
          component="button"
          size="xs"
          mih={24}
          w="fit-content"
          aria-expanded={isWhole}
          onClick={() => setWhole(!isWhole)}
        >
          {isWhole ? t('hideEarlier') : t('earlier', { count: earlier })}
        </Anchor>
      )}
      <ol className={classes.thread}>
        {(isWhole ? entries : entries.slice(-SHOWN_AT_FIRST)).map((entry) => (
          <Entry key={entry.id} findingId={id} entry={entry} />
        ))}
      </ol>
    </>
  );
}
