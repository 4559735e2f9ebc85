import { projects, type Project } from '@mihenk/shared/contracts/projects';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { useRecordActions } from '../../ui/list/record-actions';
import type { RowAction } from '../../ui/list/row-menu';
import { ProjectForm } from './project-form';
import { texts } from './texts';

export function useProjectActions(
  onDeleted?: () => void,
): (project: Project) => Record<'edit' | 'remove', RowAction> {
  const t = useTexts(texts);
  const { editing, deleting } = useRecordActions();
  return (project) => ({
    edit: editing({
      title: t('editTitle'),
      wide: true,
      render: (close) => <ProjectForm project={project} onDone={close} />,
    }),
    remove: deleting({
      title: t('deleteTitle'),
      text: t('deleteText', { name: project.name }),
      run: () => send(projects.remove, { params: { id: project.id } }).then(onDeleted),
      done: t('deleted'),
    }),
  });
}
