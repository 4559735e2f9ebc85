import { imports, type ImportResult } from '@mihenk/shared/contracts/imports';
import type { ImportKind } from '@mihenk/shared/import/fields';
import { useEffect, useState } from 'react';
import { messageOf } from '../../../api/api-error';
import { request } from '../../../api/client';
import { queryClient } from '../../../api/queries';
import { useLanguage } from '../../../locales/use-texts';

/** What the server works out by itself when it is left out. */
export interface Choices {
  sheet?: string;
  headerRow?: number;
  mapping?: string;
}

interface Source {
  file: File;
  choices: Choices;
}

interface TableImport {
  source?: Source;
  /** The last answer for this file. It stays while the next one is on its way. */
  preview?: ImportResult;
  imported?: ImportResult;
  error?: string;
  /** From 0 to 1 while a request is on its way. */
  progress?: number;
  isCommitting: boolean;
  take: (file: File | undefined) => void;
  choose: (choices: Choices) => void;
  commit: () => Promise<void>;
}

export function useTableImport(kind: ImportKind, organizationId?: string): TableImport {
  const language = useLanguage();
  const [source, setSource] = useState<Source>();
  const [preview, setPreview] = useState<ImportResult>();
  const [imported, setImported] = useState<ImportResult>();
  const [error, setError] = useState<string>();
  const [progress, setProgress] = useState<number>();
  const [isCommitting, setCommitting] = useState(false);

  // The language is among the causes, since the server writes the problems in it.
  useEffect(() => {
    setError(undefined);
    setProgress(source && 0);
    if (!source) return undefined;
    const sending = new AbortController();
    const { signal } = sending;
    const query = { ...source.choices, organizationId, dryRun: true };
    request(imports[kind], { query, file: source.file, signal, onProgress: setProgress })
      .then(setPreview, (failure: unknown) => signal.aborted || setError(messageOf(failure)))
      .finally(() => signal.aborted || setProgress(undefined));
    return (): void => sending.abort();
  }, [kind, organizationId, source, language]);

  function take(file: File | undefined): void {
    // A corrected copy of the same file keeps the mapping that was made for it.
    const choices = !error && file?.name === source?.file.name ? source?.choices : undefined;
    setSource(file && { file, choices: choices ?? {} });
    setPreview(undefined);
    setImported(undefined);
  }

  async function commit(): Promise<void> {
    if (!source) return;
    setCommitting(true);
    setError(undefined);
    try {
      const query = { ...source.choices, organizationId };
      const result = await request(imports[kind], {
        query,
        file: source.file,
        onProgress: setProgress,
      });
      if (result.problemCount > 0) return setPreview(result);
      take(undefined);
      setImported(result);
    } catch (failure) {
      setError(messageOf(failure));
    } finally {
      setCommitting(false);
      setProgress(undefined);
      void queryClient.invalidateQueries();
    }
  }

  const choose = (choices: Choices): void => setSource(source && { ...source, choices });
  return { source, preview, imported, error, progress, isCommitting, take, choose, commit };
}
