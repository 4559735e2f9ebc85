import { say, type Language } from '@mihenk/shared/language';
import { useCallback, useEffect, useRef, useState, type ReactElement } from 'react';
import { FILE_CHECK } from '../texts/file-check';
import { inLanguage } from '../texts/in-language';
import { hashFile } from './hash-file';
import { useIslandRoot } from './use-island-root';

interface Props {
  language: Language;
  /** The id of the element whose text is the hash to compare with. */
  hashId: string;
}

type Check =
  | { outcome: 'reading'; share: number }
  | { outcome: 'same' | 'different' | 'unreadable'; file: string };

export default function FileCheck({ language, hashId }: Props): ReactElement {
  const root = useIslandRoot<HTMLDivElement>();
  const input = useRef<HTMLInputElement>(null);
  const latest = useRef<File>();
  const [check, setCheck] = useState<Check>();
  const t = inLanguage(FILE_CHECK, language);

  const compare = useCallback(async (): Promise<void> => {
    const file = input.current?.files?.[0];
    if (!input.current || !file) return;
    latest.current = file;
    // Or choosing the same name again, after mending the file, would go unnoticed.
    input.current.value = '';
    const show = (next: Check): void => {
      if (latest.current === file) setCheck(next);
    };
    show({ outcome: 'reading', share: 0 });
    try {
      const hash = await hashFile(file, (share) => show({ outcome: 'reading', share }));
      const isSame = hash === document.getElementById(hashId)?.textContent;
      show({ outcome: isSame ? 'same' : 'different', file: file.name });
    } catch {
      show({ outcome: 'unreadable', file: file.name });
    }
  }, [hashId]);

  // A file may have been dropped before this island had loaded.
  useEffect(() => void compare(), [compare]);

  return (
    <div ref={root} className="file-check">
      <label>
        <span className="icon icon-file" />
        <strong>{t.label}</strong>
        <span className="small">{t.hint}</span>
        <input
          ref={input}
          type="file"
          className="visually-hidden"
          onChange={() => void compare()}
        />
      </label>
      <div role="status">
        {check?.outcome === 'reading' ? (
          <p className="notice">
            {t.reading}
            <progress value={check.share} aria-label={t.reading} />
          </p>
        ) : (
          check && (
            <p className={check.outcome === 'same' ? 'notice same' : 'notice problem'}>
              <strong>{t[check.outcome]}</strong>
              {say(FILE_CHECK[`${check.outcome}Text`], language, { file: check.file })}
            </p>
          )
        )}
      </div>
    </div>
  );
}
