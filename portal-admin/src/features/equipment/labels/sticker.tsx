import type { Label } from '@mihenk/shared/contracts/labels';
import { groupedCode } from '@mihenk/shared/verification-code';
import type { ReactNode } from 'react';
import { useSiteIdentity } from '../../../api/site-identity';
import { useTexts } from '../../../locales/use-texts';
import classes from './labels.module.css';
import { texts } from './texts';

/** It takes its size from the `--mm` of what holds it. */
export function Sticker({ label: { name, serialNumber, code, qr } }: { label: Label }): ReactNode {
  const t = useTexts(texts);
  const firm = useSiteIdentity()?.name;
  return (
    <div className={classes.sticker}>
      <img src={`data:image/svg+xml,${encodeURIComponent(qr)}`} alt={t('qr', { name })} />
      <div className={classes.words}>
        <div className={classes.firm}>{firm}</div>
        <div className={classes.name}>{name}</div>
        {serialNumber && (
          <div className={classes.serial}>
            <span>{t('serial')}</span> {serialNumber}
          </div>
        )}
      </div>
      <div className={classes.code}>{groupedCode(code)}</div>
    </div>
  );
}
