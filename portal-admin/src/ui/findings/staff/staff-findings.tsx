import { Button } from '@mantine/core';
import { findings, type Finding } from '@mihenk/shared/contracts/findings';
import { IconCheck, IconRotate } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { send } from '../../../api/queries';
import { useTexts } from '../../../locales/use-texts';
import { openDialog } from '../../dialog/dialogs';
import { itemLabel } from '../../equipment/item-label';
import { useRecordActions } from '../../list/record-actions';
import { RowMenu } from '../../list/row-menu';
import { RecordLink } from '../../record-link';
import { FindingList, reportLabel } from '../finding-list';
import { FindingForm } from './finding-form';
import { ReviewForm, type ReviewStep } from './review-form';
import { texts } from './texts';

function Actions({ finding }: { finding: Finding }): ReactNode {
  const t = useTexts(texts);
  const { id, state, documentId, entries } = finding;
  const review = (step: ReviewStep) => (): void =>
    openDialog({
      title: t(`action.${step}`),
      render: (close) => <ReviewForm finding={finding} step={step} onDone={close} />,
    });
  const { editing, deleting } = useRecordActions();
  const edit = editing({
    title: t('editTitle'),
    render: (close) => <FindingForm documentId={documentId} finding={finding} onDone={close} />,
  });
  const remove = deleting({
    title: t('deleteTitle'),
    text: t('deleteText'),
    run: () => send(findings.remove, { params: { id } }),
    done: t('deleted'),
  });
  const wasAnswered = entries.some(({ step }) => step === 'answer');
  return (
    <>
      {state === 'answered' && (
        <>
          <Button size="xs" variant="default" onClick={review('sendBack')}>
            {t('action.sendBack')}
          </Button>
          <Button size="xs" onClick={review('close')}>
            {t('action.close')}
          </Button>
        </>
      )}
      <RowMenu
        name={finding.text}
        actions={[
          state === 'open' && { label: t('action.close'), icon: IconCheck, run: review('close') },
          state === 'closed'
            ? { label: t('action.reopen'), icon: IconRotate, run: review('reopen') }
            : edit,
          !wasAnswered && remove,
        ]}
      />
    </>
  );
}

interface StaffFindingsProps {
  items: Finding[];
  /** The record whose page this is on, which then goes without saying, as does its company. */
  within?: 'report' | 'item';
}

export function StaffFindings({ items, within }: StaffFindingsProps): ReactNode {
  return (
    <FindingList
      items={items}
      about={(finding) => (
        <>
          {!within && (
            <RecordLink list="organizations" id={finding.organizationId}>
              {finding.organizationName}
            </RecordLink>
          )}
          {within !== 'item' && finding.equipmentId && (
            <RecordLink list="equipment" id={finding.equipmentId}>
              {itemLabel({ name: finding.equipmentName, serialNumber: finding.serialNumber })}
            </RecordLink>
          )}
          {within !== 'report' && (
            <RecordLink list="documents" id={finding.documentId}>
              {reportLabel(finding)}
            </RecordLink>
          )}
        </>
      )}
      actions={(finding) => <Actions finding={finding} />}
    />
  );
}
