import { Button } from '@mantine/core';
import type { Document } from '@mihenk/shared/contracts/documents';
import { ADMIN } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { DownloadLink } from '../../ui/documents/file-links';
import { RowMenu } from '../../ui/list/row-menu';
import { useSteps } from './use-steps';

/** The step that a draft waits for is a button. The others are in the menu. */
export function RowActions({ document }: { document: Document }): ReactNode {
  const steps = useSteps(document);
  const next = steps.find(([step]) => step === (document.sha256 ? 'release' : 'putFile'))?.[1];
  return (
    <>
      {next && (
        <Button size="xs" variant="default" onClick={next.run}>
          {next.label}
        </Button>
      )}
      <DownloadLink file={document} iconOnly />
      <RowMenu
        name={document.name}
        actions={steps.map(([, action]) => action !== next && action)}
      />
    </>
  );
}

const BUTTONS = ['release', 'putFile', 'edit', 'revise', 'unsuspend'];

export function PageActions({ document }: { document: Document }): ReactNode {
  const navigate = useNavigate();
  const steps = useSteps(document, () => navigate(ADMIN.documents, { replace: true }));
  const next = document.sha256 ? 'release' : 'putFile';
  return (
    <>
      {steps
        .filter(([step]) => BUTTONS.includes(step))
        .map(([step, { label, icon: Icon, run }]) => (
          <Button
            key={step}
            variant={step === next ? 'filled' : 'default'}
            leftSection={<Icon size={16} />}
            onClick={run}
          >
            {label}
          </Button>
        ))}
      <RowMenu
        name={document.name}
        actions={steps.map(([step, action]) => !BUTTONS.includes(step) && action)}
      />
    </>
  );
}
