import type { ListDescriptor } from '@mihenk/shared/content/descriptor';
import type { EditedRecord } from '@mihenk/shared/contracts/content';
import type { TablerIcon } from '@tabler/icons-react';
import type { ComponentType, ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import type { Values } from '../../ui/content/draft';
import type { OwnInputs } from '../../ui/content/field-grid';
import type { DraftForm } from '../../ui/content/use-draft-form';
import type { RowAction } from '../../ui/list/row-menu';
import type { List } from '../../ui/list/use-list';
import { texts } from './texts';

export type AnyRecord = Values &
  Pick<EditedRecord, 'id' | 'updatedAt' | 'untranslated' | 'hasUnpublishedChanges'>;

type WordName = 'title' | 'create' | 'none' | 'notFound' | 'confirmDelete';
export type Words = Record<WordName, string> & { description?: string };

type TextKey = keyof typeof texts.entries;
type ScreenName<Key = TextKey> = Key extends `${infer Name}.confirmDelete` ? Name : never;

export function useWords(screen: ScreenName): Words {
  const t = useTexts(texts);
  return {
    title: t(`${screen}.title`),
    description: t(`${screen}.description`),
    create: t(`${screen}.create`),
    none: t(`${screen}.none`),
    notFound: t(`${screen}.notFound`),
    confirmDelete: t(`${screen}.confirmDelete`),
  };
}

export interface FormPartProps {
  form: DraftForm;
  /** None while the record is being created. */
  id: string | undefined;
  /** Whether every required field is filled. */
  complete: boolean;
}

/** A list's screen: its descriptor, and whatever sets it apart from the others. */
export interface ListSpec<D extends ListDescriptor = ListDescriptor, R = AnyRecord> {
  descriptor: D;
  words: Words;
  icon: TablerIcon;
  /** Values that all its records have. They filter the list, and have no input. */
  fixed?: Readonly<Record<string, string>>;
  /** Of a new record, where they are not the descriptor's. */
  defaults?: Values;
  /** The labels of the button that shows a record, and of the one that hides it. */
  toggle?: [show: string, hide: string];
  banner?: ReactNode;
  buttons?: ReactNode;
  filters?(list: List<R, string>): ReactNode;
  /** Beside the title. A list with an image field has its thumbnail there. */
  leading?(record: R, list: List<R, string>): ReactNode;
  /** What sort of record it is, where no choice field says so. */
  kind?(record: R): string;
  badges?(record: R): ReactNode;
  /** The small print under the title. */
  facts?(record: R): ReactNode[];
  menu?(record: R): (RowAction | false)[];
  inputs?: OwnInputs;
  BelowFields?: ComponentType<FormPartProps>;
  FormButtons?: ComponentType<FormPartProps>;
}

export function isShown({ visibility }: ListDescriptor, record: Values): boolean {
  return record[visibility.field] === visibility.shown;
}

export function titleOf({ titleField }: ListDescriptor, record: Values): string {
  return String(record[titleField]);
}
