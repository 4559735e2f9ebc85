import type { SiteOutcome } from '@mihenk/shared/release';
import { APP, PANEL_PATH } from '@mihenk/shared/urls';
import { localOrigin, type Config } from '../../cms/src/runtime/config';
import { RUNNING } from './announcements';
import type { RunningServer } from './server-bundle';

function demoText(accounts: NonNullable<RunningServer['demoAccounts']>): string {
  return [
    'Sample accounts. Each start with --demo gives them new passwords:',
    '',
    ...accounts.map(
      ({ role, email, password }) => `  ${role.padEnd(10)}${email.padEnd(28)}${password}`,
    ),
  ].join('\n');
}

export function welcomeText(
  config: Config,
  { setupLink, demoAccounts }: RunningServer,
  site: SiteOutcome,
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
    demoAccounts && demoText(demoAccounts),
    setupLink && `Create the first admin with this one-time link:\n\n  ${setupLink}`,
  ];
  return `\n${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
