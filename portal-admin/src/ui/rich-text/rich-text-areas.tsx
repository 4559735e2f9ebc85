import { Group, SegmentedControl } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { confirm } from '../dialog/confirm';
import { Spinner } from '../spinner';
import { PlainArea, type TextAreaProps } from './plain-area';
import { hasFormatting, toHtml, toPlainText } from './plain-form';
import { texts } from './texts';

const RichEditor = lazy(() => import('./rich-editor'));

/** A text in each of its languages, as cells of a grid, under one switch between the editors. */
export function RichTextAreas({ areas }: { areas: TextAreaProps[] }): ReactNode {
  const t = useTexts(texts);
  const [prefersRich, remember] = useLocalStorage({
    key: 'mihenk.richText',
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  const [rich, setRich] = useState(prefersRich);
  const formatted = areas.filter(({ value }) => hasFormatting(value));
  if (formatted.length > 0 && !rich) setRich(true);
  const Area = rich ? RichEditor : PlainArea;

  function choose(wantsRich: boolean): void {
    if (!wantsRich) {
      for (const { value, onChange } of formatted) onChange(toHtml(toPlainText(value)));
    }
    setRich(wantsRich);
    remember(wantsRich);
  }

  function ask(mode: string): void {
    if (mode === 'rich' || formatted.length === 0) return choose(mode === 'rich');
    confirm({
      title: t('toPlain'),
      text: t('toPlainText'),
      action: t('removeFormatting'),
      danger: true,
      run: () => choose(false),
    });
  }

  return (
    <>
      <Group data-wide mb={-6}>
        <SegmentedControl
          size="xs"
          aria-label={t('mode')}
          value={rich ? 'rich' : 'plain'}
          data={[
            { value: 'plain', label: t('plain') },
            { value: 'rich', label: t('rich') },
          ]}
          onChange={ask}
        />
      </Group>
      {areas.map((area) => (
        <div key={area.lang} data-wide={areas.length === 1 || undefined}>
          <Suspense fallback={<Spinner />}>
            <Area {...area} />
          </Suspense>
        </div>
      ))}
    </>
  );
}
