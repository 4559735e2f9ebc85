import { projects, type Project } from '@mihenk/shared/contracts/projects';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { confirm } from '../../ui/dialog/confirm';
import { openDialog } from '../../ui/dialog/dialogs';
import type { RowAction } from '../../ui/list/row-menu';
import { ProjectForm } from './project-form';
import { texts } from './texts';

export function useProjectActions(
  onDeleted?: () => void,
): (project: Project) => Record<'edit' | 'remove', RowAction> {
  const t = useTexts(texts);
  return (project) => ({
    edit: {
      label: t('edit'),
      icon: IconPencil,
      run: () =>
        openDialog({
          title: t('editTitle'),
          wide: true,
          render: (close) => <ProjectForm project={project} onDone={close} />,
        }),
    },
    remove: {
      label: t('delete'),
      icon: IconTrash,
      danger: true,
      run: () =>
        confirm({
          title: t('deleteTitle'),
          text: t('deleteText', { name: project.name }),
          action: t('delete'),
          danger: true,
          run: () => send(projects.remove, { params: { id: project.id } }).then(onDeleted),
          done: t('deleted'),
        }),
    },
  });
}
