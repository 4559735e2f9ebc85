import { FormattedMessage } from 'react-intl';
import {
  attributesOf,
  DESCRIPTORS,
  displayName,
  type Attribute,
} from '@mihenk/shared/content/attributes';
import type { Descriptor } from '@mihenk/shared/content/descriptor';
import { DEFAULT_LANGUAGE } from '@mihenk/shared/language';
import { hintId, hintOf } from './texts/content-texts';

interface LayoutField {
  name: string;
}

interface EditView {
  layout: { layout: LayoutField[][][]; settings: { displayName?: string } };
}

function extras(descriptor: Descriptor, attribute: Attribute, inTurkish: boolean): object {
  const { field } = attribute;
  return {
    // The schema cannot say this: there, a required field is required in English too.
    required: field.required === true && (inTurkish || !field.bilingual),
    hint: hintOf(field) && <FormattedMessage id={hintId(descriptor, attribute)} />,
    ...(field.kind === 'choice' && { choices: field.choices }),
  };
}

/** Gives the form's fields their hints, choices and asterisks from the descriptor. */
export function describeFields(view: EditView): EditView {
  const { layout } = view;
  const descriptor = DESCRIPTORS.find(
    (each) => displayName(each).tr === layout.settings.displayName,
  );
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
