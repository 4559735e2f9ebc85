import { DOCUMENT_ENDINGS } from '@mihenk/shared/contracts/documents';
import type { ReactNode } from 'react';
import { useSession } from '../../api/session';
import { FileField, type FileFieldProps } from '../../ui/upload/file-field';

export function DocumentFileField(props: Omit<FileFieldProps, 'endings' | 'maxMb'>): ReactNode {
  const maxMb = useSession().data?.maxUploadMb;
  return maxMb && <FileField endings={DOCUMENT_ENDINGS} maxMb={maxMb} {...props} />;
}
