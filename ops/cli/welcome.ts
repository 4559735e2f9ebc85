import type { BuildOutcome } from '@mihenk/shared/release';
import { APP, PANEL_PATH } from '@mihenk/shared/urls';
import { localOrigin, type Config } from '../../cms/src/runtime/config';
import { RUNNING } from './announcements';

export function welcomeText(
  config: Config,
  setupLink: string | undefined,
  site: BuildOutcome,
): string {
  const { publicUrl } = config;
  const local = localOrigin(config);
  const paragraphs = [
    RUNNING,
    [
      `  Website          ${publicUrl}/`,
      `  Customer portal  ${publicUrl}${APP.portal}`,
      `  Admin area       ${publicUrl}${APP.admin}`,
      `  Strapi panel     ${publicUrl}${PANEL_PATH}`,
      ...(local === publicUrl ? [] : [`  Listening on     ${local}`]),
      `  Data             ${config.dataDir}`,
    ].join('\n'),
    !config.smtpUrl && 'SMTP_URL is not set, so mail waits in the outbox.',
    !site.ok && `The website could not be built: ${site.reason.split('\n')[0]}`,
    setupLink && `Create the first admin with this one-time link:\n\n  ${setupLink}`,
  ];
  return `\n${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
