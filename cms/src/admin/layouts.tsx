import type { ReactElement } from 'react';
import { FormattedMessage } from 'react-intl';
import {
  attributesOf,
  DESCRIPTORS,
  displayName,
  type Attribute,
} from '@mihenk/shared/content/attributes';
import type { Descriptor } from '@mihenk/shared/content/descriptor';
import { labTests } from '@mihenk/shared/content/lists/lab-tests';
import { DEFAULT_LANGUAGE } from '@mihenk/shared/language';
import { ChoiceCell } from './choices';
import { LAB_CATEGORY_INPUT } from './lab-category';
import { hintId, hintOf } from './texts/content-texts';

interface LayoutField {
  name: string;
}

interface EditView {
  layout: { layout: LayoutField[][][]; settings: { displayName?: string } };
}

interface ListView {
  displayedHeaders: LayoutField[];
  layout: { settings: { displayName?: string } };
}

/** Strapi tells its layout hooks the type's name, and not its id. */
function descriptorOf(settings: { displayName?: string }): Descriptor | undefined {
  return DESCRIPTORS.find((each) => displayName(each).tr === settings.displayName);
}

function extras(descriptor: Descriptor, attribute: Attribute, inTurkish: boolean): object {
  const { field } = attribute;
  return {
    // The schema cannot say this: there, a required field is required in English too.
    required: field.required === true && (inTurkish || !field.bilingual),
    hint: hintOf(field) && <FormattedMessage id={hintId(descriptor, attribute)} />,
    ...(field.kind === 'choice' && { choices: field.choices }),
    ...(field === labTests.fields.category && inTurkish && { type: LAB_CATEGORY_INPUT }),
  };
}

/** Gives the form's fields their hints, choices and asterisks from the descriptor. */
export function describeFields(view: EditView): EditView {
  const { layout } = view;
  const descriptor = descriptorOf(layout.settings);
  if (!descriptor) return view;

  const locale = new URLSearchParams(location.search).get('plugins[i18n][locale]');
  const inTurkish = (locale ?? DEFAULT_LANGUAGE) === DEFAULT_LANGUAGE;
  const attributes = attributesOf(descriptor);
  const describe = (field: LayoutField): LayoutField => {
    const attribute = attributes.find(({ name }) => name === field.name);
    return attribute ? { ...field, ...extras(descriptor, attribute, inTurkish) } : field;
  };
  const panels = layout.layout.map((panel) => panel.map((row) => row.map(describe)));
  return { ...view, layout: { ...layout, layout: panels } };
}

/** Shows a choice by its label in the tables too. */
export function describeColumns(view: ListView): ListView {
  const fields = descriptorOf(view.layout.settings)?.fields;
  const displayedHeaders = view.displayedHeaders.map((header) => {
    const field = fields?.[header.name];
    if (field?.kind !== 'choice') return header;
    const cellFormatter = (row: Record<string, unknown>): ReactElement => (
      <ChoiceCell label={field.choices[String(row[header.name])]} />
    );
    return { ...header, cellFormatter };
  });
  return { ...view, displayedHeaders };
}
