import { Anchor, Button } from '@mantine/core';
import type { Finding } from '@mihenk/shared/contracts/findings';
import { allows } from '@mihenk/shared/findings';
import { portalEquipmentPath } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useCan } from '../../../api/session';
import { useTexts } from '../../../locales/use-texts';
import { openDialog } from '../../../ui/dialog/dialogs';
import { itemLabel } from '../../../ui/equipment/item-label';
import { usePortalLink } from '../../../ui/use-viewed-company';
import { FindingList, reportLabel } from '../../../ui/findings/finding-list';
import { DocumentLink } from '../linked-document';
import { AnswerForm } from './answer-form';
import { texts } from './texts';

function AnswerButton({ finding }: { finding: Finding }): ReactNode {
  const t = useTexts(texts);
  const isOpen = finding.state === 'open';
  if (!useCan('findings.answer') || !allows(finding.state, 'answer')) return null;
  return (
    <Button
      size="xs"
      variant={isOpen ? 'filled' : 'default'}
      onClick={() =>
        openDialog({
          title: t('answerTitle'),
          render: (close) => <AnswerForm finding={finding} onDone={close} />,
        })
      }
    >
      {t(isOpen ? 'answer' : 'answerAgain')}
    </Button>
  );
}

interface CustomerFindingsProps {
  items: Finding[];
  /** On an item's own page, which need not name it. */
  ofOneItem?: boolean;
}

export function CustomerFindings({ items, ofOneItem }: CustomerFindingsProps): ReactNode {
  const linkTo = usePortalLink();
  return (
    <FindingList
      items={items}
      about={(finding) => (
        <>
          {finding.equipmentId && !ofOneItem && (
            <Anchor component={Link} inherit to={linkTo(portalEquipmentPath(finding.equipmentId))}>
              {itemLabel({ name: finding.equipmentName, serialNumber: finding.serialNumber })}
            </Anchor>
          )}
          <DocumentLink id={finding.documentId}>{reportLabel(finding)}</DocumentLink>
        </>
      )}
      actions={(finding) => <AnswerButton finding={finding} />}
    />
  );
}
