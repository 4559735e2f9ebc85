import { DOCUMENT_ENDINGS } from '@mihenk/shared/contracts/documents';
import type { ReactNode } from 'react';
import { useSession } from '../../api/session';
import { FileField, type FileFieldProps } from '../../ui/upload/file-field';
import type { FileRules } from '../../ui/upload/file-rules';

export function useDocumentFileRules(): FileRules | undefined {
  const maxMb = useSession().data?.maxUploadMb;
  return maxMb ? { endings: DOCUMENT_ENDINGS, maxMb } : undefined;
}

export function DocumentFileField(props: Omit<FileFieldProps, keyof FileRules>): ReactNode {
  const rules = useDocumentFileRules();
  return rules && <FileField {...rules} {...props} />;
}
