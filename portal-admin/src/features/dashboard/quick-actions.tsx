import { can, type Permission } from '@mihenk/shared/permissions';
import { ADMIN } from '@mihenk/shared/urls';
import {
  IconChecklist,
  IconFolderPlus,
  IconPencil,
  IconUpload,
  IconUserPlus,
  IconUserShield,
  type TablerIcon,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useUser } from '../../api/session';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { createPath } from '../../ui/create-button';
import { LinkList } from './link-list';
import { texts } from './texts';

const ACTIONS = [
  ['upload', 'documents.manage', ADMIN.documents, IconUpload],
  ['newProject', 'projects.manage', ADMIN.projects, IconFolderPlus],
  ['newJob', 'projects.manage', ADMIN.jobs, IconChecklist],
  ['newCustomer', 'customers.manage', ADMIN.customers, IconUserPlus],
  ['newUser', 'users.manage', ADMIN.users, IconUserShield],
  ['newContent', 'content.manage', ADMIN.content, IconPencil],
] as const satisfies [string, Permission, string, TablerIcon][];

export function QuickActions(): ReactNode {
  const t = useTexts(texts);
  const { role } = useUser();
  return (
    <Card flush title={t('quickActions')}>
      <LinkList
        rows={ACTIONS.map(
          ([label, permission, path, icon]) =>
            can(role, permission) && { to: createPath(path), icon, label: t(label) },
        )}
      />
    </Card>
  );
}
