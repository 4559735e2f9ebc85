import { ActionIcon, Button } from '@mantine/core';
import { IconDownload, IconExternalLink, type TablerIcon } from '@tabler/icons-react';
import type { AnchorHTMLAttributes, ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { fileUrl, kindOf, type DocumentFile } from './document-file';
import { rereadSoon } from './reread-soon';
import { texts } from './texts';

interface FileLinkProps {
  file: DocumentFile;
  iconOnly?: boolean;
}

interface LinkButtonProps extends Pick<
  AnchorHTMLAttributes<never>,
  'href' | 'download' | 'target' | 'aria-label'
> {
  label: string;
  icon: TablerIcon;
  iconOnly: boolean | undefined;
}

function LinkButton({ label, icon: Icon, iconOnly, ...link }: LinkButtonProps): ReactNode {
  return iconOnly ? (
    <ActionIcon
      component="a"
      variant="subtle"
      color="gray"
      size={32}
      title={label}
      onClick={rereadSoon}
      {...link}
    >
      <Icon size={18} stroke={1.6} />
    </ActionIcon>
  ) : (
    <Button
      component="a"
      variant="default"
      leftSection={<Icon size={16} />}
      onClick={rereadSoon}
      {...link}
    >
      {label}
    </Button>
  );
}

export function DownloadLink({ file, iconOnly }: FileLinkProps): ReactNode {
  const t = useTexts(texts);
  if (file.sha256 === null) return null;
  return (
    <LinkButton
      href={fileUrl('download', file)}
      download
      label={t('download')}
      aria-label={t('downloadNamed', { name: file.name })}
      icon={IconDownload}
      iconOnly={iconOnly}
    />
  );
}

export function OpenLink({ file, iconOnly }: FileLinkProps): ReactNode {
  const t = useTexts(texts);
  if (!kindOf(file)) return null;
  return (
    <LinkButton
      href={fileUrl('preview', file)}
      target="_blank"
      label={t('open')}
      aria-label={t('openNamed', { name: file.name })}
      icon={IconExternalLink}
      iconOnly={iconOnly}
    />
  );
}
