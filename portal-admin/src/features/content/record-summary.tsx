import type { ListDescriptor } from '@mihenk/shared/content/descriptor';
import { englishName } from '@mihenk/shared/content/field';
import { pick } from '@mihenk/shared/content/translation';
import type { ReactNode } from 'react';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Badge } from '../../ui/badge';
import type { Values } from '../../ui/content/draft';
import { InlineProse } from '../../ui/rich-text/prose';
import { isShown, titleOf, type AnyRecord, type ListSpec } from './list-spec';
import classes from './records.module.css';
import { texts } from './texts';

interface PartProps {
  descriptor: ListDescriptor;
  record: Values;
}

export function StateBadge({ descriptor, record }: PartProps): ReactNode {
  const t = useTexts();
  const language = useLanguage();
  const name = descriptor.visibility.field;
  const field = descriptor.fields[name];
  const shown = isShown(descriptor, record);
  return (
    <Badge tone={shown ? 'success' : 'neutral'}>
      {field?.kind === 'choice'
        ? field.choices[String(record[name])]?.[language]
        : t(shown ? 'active' : 'inactive')}
    </Badge>
  );
}

/** The start of the record's first long text. */
function Excerpt({ descriptor, record }: PartProps): ReactNode {
  const shownIn = useLanguage();
  const [name, field] =
    Object.entries(descriptor.fields).find(([, { kind }]) =>
      ['paragraphs', 'richText'].includes(kind),
    ) ?? [];
  if (!name || !record[name]) return null;
  const { value, language } = pick(record as Record<string, string>, name, shownIn);
  return (
    <p className={classes.excerpt} lang={language}>
      {field?.kind === 'richText' ? <InlineProse html={value} /> : value}
    </p>
  );
}

export function RecordSummary({ spec, record }: { spec: ListSpec; record: AnyRecord }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { descriptor } = spec;
  const english = record[englishName(descriptor.titleField)];
  const kinds = Object.entries(descriptor.fields).flatMap(([name, field]) =>
    field.kind === 'choice' && name !== descriptor.visibility.field && !spec.fixed?.[name]
      ? (field.choices[String(record[name])]?.[language] ?? [])
      : [],
  );
  if (spec.kind) kinds.push(spec.kind(record));
  const facts = [
    ...(spec.facts?.(record) ?? []),
    typeof record.order === 'number' && t('orderOf', { order: record.order }),
  ].filter(Boolean);

  return (
    <div className={classes.summary}>
      <div className={classes.title}>
        <h2 lang="tr">{titleOf(descriptor, record)}</h2>
        {kinds.map((kind) => (
          <Badge key={kind} tone="info">
            {kind}
          </Badge>
        ))}
        <StateBadge descriptor={descriptor} record={record} />
        {record.untranslated ? (
          <Badge tone="warning">TR · {t('untranslated')}</Badge>
        ) : (
          <Badge>TR/EN</Badge>
        )}
        {record.hasUnpublishedChanges && <Badge tone="warning">{t('unpublishedChanges')}</Badge>}
        {spec.badges?.(record)}
      </div>
      {typeof english === 'string' && (
        <p className={classes.english} lang="en">
          {english}
        </p>
      )}
      <Excerpt descriptor={descriptor} record={record} />
      <p className={classes.facts}>
        {facts.map((fact, index) => (
          <span key={index}>{fact}</span>
        ))}
      </p>
    </div>
  );
}
