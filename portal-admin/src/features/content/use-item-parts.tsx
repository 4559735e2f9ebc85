import { items } from '@mihenk/shared/content/lists/items';
import type { EditedRecord } from '@mihenk/shared/contracts/content';
import { itemPath } from '@mihenk/shared/urls';
import { IconCalendarTime, IconExternalLink, IconEye } from '@tabler/icons-react';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { openDialog } from '../../ui/dialog/dialogs';
import type { ListSpec } from './list-spec';
import { openPreview, PreviewButton } from './preview';
import { ScheduleEditor, useScheduleBadges } from './schedule';
import { texts } from './texts';

type ItemSpec = ListSpec<typeof items, EditedRecord<typeof items>>;

/** What the screens of content items share: publishing, preview and schedule. */
export function useItemParts(): Omit<ItemSpec, 'words' | 'icon'> {
  const t = useTexts(texts);
  const { dateTime } = useFormat();
  const scheduleOf = useScheduleBadges();
  return {
    descriptor: items,
    toggle: [t('publish'), t('unpublish')],
    FormButtons: PreviewButton,
    badges: ({ id }) => scheduleOf(id),
    facts: ({ type, slug, createdAt, updatedAt }) => [
      type === 'hero' ? slug : itemPath(type, slug),
      t('created', { time: dateTime(createdAt) }),
      t('updated', { time: dateTime(updatedAt) }),
    ],
    menu: ({ id, title, type, slug, status }) => [
      { label: t('showPreview'), icon: IconEye, run: () => openPreview(t('preview'), { id }) },
      status === 'published' && {
        label: t('viewOnSite'),
        icon: IconExternalLink,
        run: () => window.open(itemPath(type, slug), '_blank', 'noopener'),
      },
      {
        label: t('schedule'),
        icon: IconCalendarTime,
        run: () =>
          openDialog({
            title: t('scheduling', { name: title }),
            render: (close) => <ScheduleEditor id={id} onDone={close} />,
          }),
      },
    ],
  };
}
