import { useEffect, useRef, useState } from 'react';
import type { Transfer } from '../../api/client';

interface Upload {
  /** From 0 to 1 while a file is on its way. */
  progress: number | undefined;
  run: <T>(file: File | null, start: (transfer: Transfer) => Promise<T>) => Promise<T>;
}

/** Follows one upload at a time, and cancels it when its form goes away. */
export function useUpload(): Upload {
  const [progress, setProgress] = useState<number>();
  const current = useRef<AbortController>();
  useEffect(() => (): void => current.current?.abort(), []);

  return {
    progress,
    run: async (file, start): ReturnType<typeof start> => {
      current.current = new AbortController();
      try {
        return await start({
          file: file ?? undefined,
          onProgress: setProgress,
          signal: current.current.signal,
        });
      } finally {
        setProgress(undefined);
      }
    },
  };
}
