import type { MediaFile } from '@mihenk/shared/contracts/media';
import { describeProblem, type Problem } from '@mihenk/shared/errors';
import { MEDIA_PURPOSES, type MediaPurpose } from '@mihenk/shared/media-limits';
import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../api/api-error';
import { useLanguage } from '../../locales/use-texts';
import { useUnsavedChanges } from '../form/unsaved-changes';
import { problemWith } from '../upload/file-rules';
import { useSendFile } from './use-send-file';

export interface MediaUpload {
  id: number;
  file: File;
  state: 'waiting' | 'sending' | 'uploaded' | 'failed';
  progress?: number;
  error?: string;
  controller: AbortController;
}

interface MediaUploads {
  uploads: MediaUpload[];
  add: (files: File[]) => void;
  /** Takes it off the list, and stops it if it is on its way. */
  remove: (upload: MediaUpload) => void;
}

let lastId = 0;

export function takesImagesOnly(purpose: MediaPurpose): boolean {
  return purpose === 'hero' || purpose === 'logo';
}

function problemFor(purpose: MediaPurpose, file: File): Problem | undefined {
  const problem = problemWith(file, MEDIA_PURPOSES[purpose]);
  return problem?.code === 'file_type' && takesImagesOnly(purpose)
    ? { code: 'not_an_image' }
    : problem;
}

/** Sends files to the media library one after another. One that fails does not stop the rest. */
export function useMediaUploads(
  purpose: MediaPurpose,
  onUploaded?: (file: MediaFile) => void,
): MediaUploads {
  const language = useLanguage();
  const sendFile = useSendFile(purpose);
  const [uploads, setUploads] = useState<MediaUpload[]>([]);
  const queue = useRef(Promise.resolve());
  const controllers = useRef<AbortController[]>([]);
  useUnsavedChanges(uploads.some(({ state }) => state === 'waiting' || state === 'sending'));
  useEffect(() => (): void => controllers.current.forEach((each) => each.abort()), []);

  async function run({ id, file, controller: { signal } }: MediaUpload): Promise<void> {
    const change = (changes: Partial<MediaUpload>): void =>
      setUploads((all) => all.map((each) => (each.id === id ? { ...each, ...changes } : each)));
    const onProgress = (progress: number): void => change({ state: 'sending', progress });
    try {
      onProgress(0);
      const uploaded = await sendFile({ file, signal, onProgress });
      change({ state: 'uploaded', progress: undefined });
      if (!signal.aborted) onUploaded?.(uploaded);
    } catch (error) {
      change({ state: 'failed', progress: undefined, error: messageOf(error) });
    }
  }

  function add(files: File[]): void {
    const added = files.map((file): MediaUpload => {
      const problem = problemFor(purpose, file);
      const error = problem && describeProblem(problem, language);
      const state = error ? 'failed' : 'waiting';
      return { id: ++lastId, file, state, error, controller: new AbortController() };
    });
    setUploads((all) => [...all.filter(({ state }) => state !== 'failed'), ...added]);
    for (const upload of added.filter(({ state }) => state === 'waiting')) {
      controllers.current.push(upload.controller);
      queue.current = queue.current.then(() => run(upload));
    }
  }

  return {
    uploads,
    add,
    remove: ({ id, controller }): void => {
      controller.abort();
      setUploads((all) => all.filter((each) => each.id !== id));
    },
  };
}
