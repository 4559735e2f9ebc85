import type { Core } from '@strapi/strapi';
import {
  attributesOf,
  DESCRIPTORS,
  isList,
  linkAttribute,
  uidOf,
  type Attribute,
} from '@mihenk/shared/content/attributes';
import type { Descriptor, ListDescriptor } from '@mihenk/shared/content/descriptor';
import { isMedia } from '@mihenk/shared/content/field';

const FULL = 12;
const HALF = 6;

interface Cell {
  name: string;
  size: number;
}

interface Configuration {
  settings: object;
  layouts: object;
}

function cellsOf({ name, field }: Attribute): Cell[] {
  if (isMedia(field))
    return [name, linkAttribute(name)].map((each) => ({ name: each, size: HALF }));
  const isWide =
    ['richText', 'paragraphs'].includes(field.kind) ||
    (field.kind === 'textList' && field.separator === 'line');
  return [{ name, size: isWide ? FULL : HALF }];
}

/** In the descriptor's order. A group, like a file with its address, starts a row of its own. */
function formRows(descriptor: Descriptor): Cell[][] {
  const rows: Cell[][] = [];
  let lastGroup = '';
  for (const attribute of attributesOf(descriptor).filter(({ field }) => !field.readOnly)) {
    const cells = cellsOf(attribute);
    const group = attribute.path.slice(0, -1).join('.');
    const row = group === lastGroup ? rows.at(-1) : undefined;
    if (row && [...row, ...cells].reduce((sum, { size }) => sum + size, 0) <= FULL)
      row.push(...cells);
    else rows.push(cells);
    lastGroup = group;
  }
  return rows;
}

function columnsOf(descriptor: ListDescriptor): string[] {
  const { titleField, filters, sortBy } = descriptor;
  const stored = attributesOf(descriptor);
  const names = [titleField, ...filters, sortBy].flatMap(
    (field) => stored.find(({ path }) => path[0] === field)?.name ?? [],
  );
  // Strapi adds columns of its own for the languages and the publication state.
  return [...new Set(names)];
}

function configured(
  descriptor: Descriptor,
  { settings, layouts, ...rest }: Configuration,
): Configuration {
  const edit = formRows(descriptor);
  if (!isList(descriptor)) {
    return { ...rest, settings: { ...settings, mainField: 'id' }, layouts: { ...layouts, edit } };
  }
  return {
    ...rest,
    settings: {
      ...settings,
      mainField: descriptor.titleField,
      defaultSortBy: descriptor.sortBy,
      defaultSortOrder: 'ASC',
      pageSize: 50,
    },
    layouts: { ...layouts, edit, list: columnsOf(descriptor) },
  };
}

/** Lays out the panel's forms and tables at every start. Their texts are in the panel's bundle. */
export async function layOutPanel(cms: Core.Strapi): Promise<void> {
  const types = cms.plugin('content-manager').service('content-types');
  for (const descriptor of DESCRIPTORS) {
    const type = { uid: uidOf(descriptor) };
    await types.updateConfiguration(
      type,
      configured(descriptor, await types.findConfiguration(type)),
    );
  }
}
