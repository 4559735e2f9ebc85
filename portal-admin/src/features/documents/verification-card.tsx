import { Button, Group, Stack, Text } from '@mantine/core';
import { documents, type Document } from '@mihenk/shared/contracts/documents';
import { groupedCode, verificationPath } from '@mihenk/shared/verification-code';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { urlOf } from '../../api/client';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { CopyButton } from '../../ui/copy-button';
import { Facts } from '../../ui/facts';
import { LocalLinkNotice, usePublicUrl } from '../../ui/local-link-notice';
import { texts } from './texts';

const QR_SIZE = 132;

export function VerificationCard({ document }: { document: Document }): ReactNode {
  const t = useTexts(texts);
  const { id, revision, verificationCode, releasedAt, sha256 } = document;
  const qr = (format: 'png' | 'svg'): string =>
    urlOf(documents.qr, { params: { id }, query: { revision, format } });
  const link = usePublicUrl().origin + verificationPath(verificationCode);
  return (
    <Card
      title={t('verification', { revision })}
      description={sha256 ? undefined : t('noFileText')}
    >
      <Stack gap="sm">
        <Group gap="sm" wrap="nowrap">
          {/* A discarded revision's number comes back with another code. */}
          <img
            src={`${qr('svg')}&code=${verificationCode}`}
            alt={t('qr')}
            width={QR_SIZE}
            height={QR_SIZE}
          />
          <Stack gap={6}>
            {(['png', 'svg'] as const).map((format) => (
              <Button
                key={format}
                component="a"
                href={qr(format)}
                download
                size="xs"
                variant="default"
                leftSection={<IconDownload size={16} />}
              >
                QR ({format.toUpperCase()})
              </Button>
            ))}
          </Stack>
        </Group>
        {!releasedAt && (
          <Text size="xs" c="dimmed">
            {t('qrHint')}
          </Text>
        )}
        {!releasedAt && <LocalLinkNotice>{t('localLink')}</LocalLinkNotice>}
        <Facts
          facts={[
            [t('code'), groupedCode(verificationCode)],
            [t('link'), link],
          ]}
        />
        <Group>
          <CopyButton value={link} />
        </Group>
        {sha256 && (
          <Facts
            facts={[
              [
                'SHA-256',
                <Text span size="xs" ff="monospace">
                  {sha256}
                </Text>,
              ],
            ]}
          />
        )}
      </Stack>
    </Card>
  );
}
