import { documents } from '@mihenk/shared/contracts/documents';
import { MAX_PAGE_SIZE } from '@mihenk/shared/contracts/list';
import { useEffect, useRef, useState } from 'react';
import { ApiError, messageOf } from '../../../api/api-error';
import { request } from '../../../api/client';
import { queryClient } from '../../../api/queries';
import { useUnsavedChanges } from '../../../ui/form/unsaved-changes';
import { matchFiles } from './match-files';
import { reportFor, stateOf, type Report } from './report';
import { attachItems, storeFile } from './save-report';

export interface Reports {
  all: Report[];
  isBusy: boolean;
  /** The one whose turn it is. */
  sending?: Report;
  add: (files: File[]) => Promise<void>;
  change: (report: Report, changes: Partial<Report>) => void;
  /** Saves the ready ones, one after another. One that fails does not stop the rest. */
  save: (release: boolean) => Promise<void>;
}

interface Draft {
  report: Report;
  id: string;
  updatedAt: string;
}

const identityOf = ({ name, size, lastModified }: File): string =>
  `${size} ${lastModified} ${name}`;

/** Those that staff must look at come first. */
function byNeed(a: Report, b: Report): number {
  const rank = ({ isIncluded, items }: Report): number =>
    isIncluded ? Math.sign(items.length) : 2;
  return rank(a) - rank(b) || a.file.name.localeCompare(b.file.name, 'tr', { numeric: true });
}

export function useReports(organizationId: string): Reports {
  const [all, setAll] = useState<Report[]>([]);
  const [isBusy, setBusy] = useState(false);
  const running = useRef<AbortController>();
  useEffect(() => (): void => running.current?.abort(), []);
  useUnsavedChanges(all.some(({ isIncluded, isSaved }) => isIncluded && !isSaved));

  function change({ key }: Report, changes: Partial<Report>): void {
    setAll((present) => present.map((each) => (each.key === key ? { ...each, ...changes } : each)));
  }

  async function add(dropped: File[]): Promise<void> {
    const files = new Map(dropped.map((file) => [identityOf(file), file]));
    for (const { file } of all) files.delete(identityOf(file));
    setBusy(true);
    try {
      const matched = await matchFiles(organizationId, [...files.values()]);
      const added = matched.map(([file, match]) => reportFor(file, match));
      setAll((present) => [...added.sort(byNeed), ...present]);
    } finally {
      setBusy(false);
    }
  }

  /** Together, so that a customer gets one mail for them. */
  async function releaseAll(drafts: Draft[]): Promise<void> {
    if (drafts.length === 0) return;
    const updatedAt = Object.fromEntries(drafts.map((draft) => [draft.id, draft.updatedAt]));
    try {
      await request(documents.releaseMany, { body: { ids: Object.keys(updatedAt), updatedAt } });
      for (const { report } of drafts) change(report, { isSaved: true });
    } catch (error) {
      const reasons = error instanceof ApiError ? error.fields : {};
      const others = drafts.filter(({ id }) => !reasons[id]);
      for (const { report, id } of drafts)
        change(report, { failure: reasons[id] ?? messageOf(error) });
      if (others.length < drafts.length) await releaseAll(others);
    }
  }

  async function save(release: boolean): Promise<void> {
    const { signal } = (running.current = new AbortController());
    const drafts: Draft[] = [];
    setBusy(true);
    for (const report of all.filter((each) => stateOf(each) === 'ready')) {
      if (signal.aborted) return;
      const onProgress = (progress: number): void => change(report, { progress });
      try {
        change(report, { progress: 0, failure: undefined });
        const { id, releasedRevision, status } = await storeFile(organizationId, report, {
          signal,
          onProgress,
        });
        const { match } = report;
        const document = match.document?.id === id ? match.document : null;
        change(report, { documentId: id, match: { ...match, document } });
        const updatedAt = await attachItems(id, report);
        if (release && status === 'draft' && releasedRevision === null)
          drafts.push({ report, id, updatedAt });
        else change(report, { isSaved: true });
      } catch (error) {
        change(report, { failure: messageOf(error) });
      }
      change(report, { progress: undefined });
      if (drafts.length === MAX_PAGE_SIZE) await releaseAll(drafts.splice(0));
    }
    await releaseAll(drafts);
    setBusy(false);
    void queryClient.invalidateQueries();
  }

  const sending = all.find(({ progress }) => progress !== undefined);
  return { all, isBusy, sending, add, change, save };
}
