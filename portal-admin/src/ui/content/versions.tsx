import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Thumbnail } from '../media/thumbnail';
import { Prose } from '../rich-text/prose';
import classes from './content.module.css';
import { isBlank, valueAt, type Slot, type Values } from './draft';
import { texts } from './texts';
import { useSlotLabel } from './use-slot-label';

export interface Version {
  title: string;
  draft: Values;
  control?: (slot: Slot) => ReactNode;
}

function Value({ slot, draft }: { slot: Slot; draft: Values }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { field, name } = slot;
  const value = String(valueAt(draft, name));
  if (isBlank(draft, slot)) return <Text c="dimmed">{t('empty')}</Text>;
  if (field.kind === 'richText') return <Prose html={value} />;
  if (field.kind === 'boolean') return t(value === 'true' ? 'on' : 'off');
  if (field.kind === 'choice') return field.choices[value]?.[language] ?? value;
  return (
    <Group gap="xs" wrap="nowrap">
      {field.kind === 'image' && <Thumbnail src={value} />}
      <span className={classes.lines}>{value}</span>
    </Group>
  );
}

/** Fields as two versions of a record hold them, side by side. */
export function Versions({ slots, versions }: { slots: Slot[]; versions: Version[] }): ReactNode {
  const labelOf = useSlotLabel(true);
  return slots.map((slot) => (
    <div key={slot.name} className={classes.fields}>
      <Text fw={600} mb={4}>
        {labelOf(slot)}
      </Text>
      <div>
        {versions.map(({ title, draft, control }) => (
          <div
            key={title}
            role="group"
            aria-label={`${title}: ${labelOf(slot)}`}
            className={classes.version}
          >
            <Group justify="space-between" gap="xs" mb={4}>
              <Text size="xs" c="dimmed">
                {title}
              </Text>
              {control?.(slot)}
            </Group>
            <div lang={slot.language}>
              <Value slot={slot} draft={draft} />
            </div>
          </div>
        ))}
      </div>
    </div>
  ));
}
