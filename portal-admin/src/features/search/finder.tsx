import { Loader, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { search, SEARCHED } from '@mihenk/shared/contracts/search';
import { recordPath } from '@mihenk/shared/urls';
import { IconSearch } from '@tabler/icons-react';
import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { messageOf } from '../../api/api-error';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { Hits } from './hits';
import { texts } from './texts';

const TYPING_PAUSE_MS = 150;
const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

export function Finder({ onDone }: { onDone: () => void }): ReactNode {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const listId = useId();
  const [typed, setTyped] = useState('');
  const [position, setPosition] = useState(0);
  const [entered, setEntered] = useState(false);
  const wanted = typed.trim();
  const [q] = useDebouncedValue(wanted, TYPING_PAUSE_MS);
  const found = useApi(
    search,
    { query: { q } },
    { enabled: q !== '', placeholderData: keepPreviousData },
  );
  const results = wanted && q ? found.data : undefined;
  const paths = SEARCHED.flatMap(
    (list) => results?.[list].map(({ id }) => recordPath(list, id)) ?? [],
  );
  const active = paths[position] ?? paths[0];
  const isWaiting = wanted !== '' && (q !== wanted || found.isPlaceholderData || found.isLoading);

  function go(path: string): void {
    onDone();
    navigate(path);
  }

  // Enter may be ahead of the answer, and must not open a result of the letters before.
  useEffect(() => {
    if (entered && !isWaiting && active) go(active);
  });

  function onKeyDown({ key, nativeEvent: event }: KeyboardEvent): void {
    if (event.isComposing) return;
    if (key === 'Enter') setEntered(true);
    const step = STEPS[key];
    if (!step || paths.length === 0) return;
    event.preventDefault();
    setPosition((position + step + paths.length) % paths.length);
  }

  function status(): string {
    if (!wanted) return t('start');
    if (found.isError) return messageOf(found.error);
    if (paths.length > 0) return t('found', { count: paths.length });
    return t(isWaiting ? 'loading' : 'noResults');
  }

  return (
    <>
      <TextInput
        role="combobox"
        aria-label={t('hint')}
        aria-autocomplete="list"
        aria-expanded={paths.length > 0}
        aria-controls={active && listId}
        aria-activedescendant={active && listId + active}
        placeholder={t('hint')}
        size="md"
        maxLength={200}
        autoComplete="off"
        data-autofocus
        // Mantine moves the focus a moment later, and the first letters would miss it.
        autoFocus
        leftSection={isWaiting ? <Loader size={16} /> : <IconSearch size={18} />}
        value={typed}
        onKeyDown={onKeyDown}
        onChange={({ target }) => {
          setTyped(target.value);
          setPosition(0);
          setEntered(false);
        }}
      />
      {results && active && <Hits id={listId} results={results} active={active} onChoose={go} />}
      <Text role="status" size="xs" c={found.isError ? 'red' : 'dimmed'} mt="sm">
        {status()}
      </Text>
    </>
  );
}
