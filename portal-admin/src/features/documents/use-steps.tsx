import { documents, type Document } from '@mihenk/shared/contracts/documents';
import { hasDraftCorrection, obstacleTo, type DocumentStep } from '@mihenk/shared/document-state';
import {
  IconArchive,
  IconArchiveOff,
  IconFileUpload,
  IconPencil,
  IconPlayerPause,
  IconPlayerPlay,
  IconSend,
  IconTrash,
  IconVersions,
} from '@tabler/icons-react';
import type { ComponentType } from 'react';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { confirm } from '../../ui/dialog/confirm';
import { openDialog } from '../../ui/dialog/dialogs';
import type { RowAction } from '../../ui/list/row-menu';
import { report } from '../../ui/notify';
import { EditForm, type DocumentFormProps } from './edit-form';
import { FileForm } from './file-form';
import { RevisionForm } from './revision-form';
import { texts } from './texts';
import { WhoIsTold } from './who-is-told';
import { WithdrawForm } from './withdraw-form';

type Step = DocumentStep | 'edit';
type Asked = 'release' | 'suspend' | 'unsuspend' | 'archive' | 'discardRevision' | 'remove';

/** What can be done with a document now, in the order of its menu. */
export function useSteps(document: Document, onDeleted?: () => void): [Step, RowAction][] {
  const t = useTexts(texts);
  const { name, revision, organizationName, customerName, updatedAt } = document;
  const params = { id: document.id };
  const isWithdrawn = document.withdrawnAt !== null;
  const isInForce = document.releasedRevision !== null && !isWithdrawn;
  const corrects = hasDraftCorrection(document);
  const words = {
    name,
    revision,
    reader: customerName ? `${customerName} (${organizationName})` : organizationName,
  };

  const filling = (
    title: string,
    Form: ComponentType<DocumentFormProps>,
    wide = false,
  ): Pick<RowAction, 'label' | 'run'> => ({
    label: title,
    run: () =>
      openDialog({ title, wide, render: (close) => <Form document={document} onDone={close} /> }),
  });

  function asking(
    step: Asked,
    run: () => Promise<unknown>,
    ...more: (string | false)[]
  ): Omit<RowAction, 'icon'> {
    const danger = step === 'suspend' || step === 'discardRevision' || step === 'remove';
    const text = [t(`${step}.text`, words), ...more].filter(Boolean).join(' ');
    const action = t(`${step}.action`);
    const details = step === 'release' && <WhoIsTold ids={[document.id]} step="release" />;
    return {
      label: action,
      danger,
      run: () =>
        confirm({
          title: t(`${step}.title`),
          text,
          details,
          action,
          danger,
          run,
          done: t(`${step}.done`),
        }),
    };
  }

  async function remove(): Promise<void> {
    await send(documents.remove, { params });
    onDeleted?.();
  }

  const steps: Record<Step, RowAction> = {
    release: {
      icon: IconSend,
      ...asking(
        'release',
        () => send(documents.release, { params, body: { updatedAt } }),
        corrects && t(isWithdrawn ? 'release.replaces' : 'release.supersedes'),
        isWithdrawn && !corrects && t('release.reinstates'),
      ),
    },
    putFile: {
      icon: IconFileUpload,
      ...filling(t(document.sha256 ? 'replaceFile' : 'addFile'), FileForm),
    },
    edit: { icon: IconPencil, ...filling(t('edit'), EditForm, true) },
    revise: { icon: IconVersions, ...filling(t('revise'), RevisionForm) },
    archive: { icon: IconArchive, ...asking('archive', () => send(documents.archive, { params })) },
    unarchive: {
      icon: IconArchiveOff,
      label: t('unarchive.action'),
      run: () => report(send(documents.unarchive, { params }), t('unarchive.done')),
    },
    unsuspend: {
      icon: IconPlayerPlay,
      ...asking('unsuspend', () => send(documents.unsuspend, { params })),
    },
    suspend: {
      icon: IconPlayerPause,
      ...asking('suspend', () => send(documents.suspend, { params, body: {} })),
      ...(isInForce && { run: filling(t('suspend.title'), WithdrawForm).run }),
    },
    discardRevision: {
      icon: IconTrash,
      ...asking('discardRevision', () => send(documents.discardRevision, { params })),
    },
    remove: { icon: IconTrash, ...asking('remove', remove) },
  };
  return (Object.entries(steps) as [Step, RowAction][]).filter(
    ([step]) => step === 'edit' || !obstacleTo(step, document),
  );
}
