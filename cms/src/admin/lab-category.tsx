import { InputRenderer, useField } from '@strapi/strapi/admin';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { ListRecord } from '@mihenk/shared/content/lists';
import { labCategories } from '@mihenk/shared/content/lists/lab-categories';
import type { Page } from '@mihenk/shared/contracts/list';
import { SERVER } from '@mihenk/shared/urls';

export const LAB_CATEGORY_INPUT = 'labCategory';

interface LabCategoryInputProps {
  name: string;
  label: string;
  hint?: ReactNode;
  disabled?: boolean;
}

async function offeredNames(): Promise<string[]> {
  const answer = await fetch(`${SERVER.api}/content/${labCategories.name}?pageSize=100`);
  const { items } = (await answer.json()) as Page<ListRecord<'labCategories'>>;
  return items.flatMap(({ name, isActive }) => (isActive ? name : []));
}

/** A test holds its category as text, which Strapi would let an editor misspell. */
export function LabCategoryInput(props: LabCategoryInputProps): ReactElement {
  const { name, label, hint, disabled } = props;
  const current = useField<string | null>(name).value;
  const [offered, setOffered] = useState<string[]>([]);
  // If the list cannot be read, the present category is still on offer.
  useEffect(() => void offeredNames().then(setOffered, () => undefined), []);
  const names = current && !offered.includes(current) ? [current, ...offered] : offered;
  const options = names.map((value) => ({ value }));
  return (
    <InputRenderer type="enumeration" required {...{ name, label, hint, disabled, options }} />
  );
}
