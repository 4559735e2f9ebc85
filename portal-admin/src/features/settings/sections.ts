import type { Leaf } from '@mihenk/shared/content/field';
import { SETTINGS_FIELDS } from '@mihenk/shared/content/settings';
import type { ComponentType } from 'react';
import { editableLeaves } from '../../ui/content/draft';
import type { DraftForm } from '../../ui/content/use-draft-form';
import type { texts } from './texts';

export type TextKey = keyof typeof texts.entries;

export interface SectionProps {
  form: DraftForm;
  leaves: Leaf[];
}

export interface Section {
  title: TextKey;
  leaves: Leaf[];
  /** Where it is more than its fields. */
  Body?: ComponentType<SectionProps>;
}

export function section(
  title: TextKey,
  names: (keyof typeof SETTINGS_FIELDS)[],
  Body?: Section['Body'],
): Section {
  return { title, leaves: editableLeaves(SETTINGS_FIELDS, names), Body };
}

export const LOGO = section('logo', ['logo', 'logoAlt']);
export const SOCIAL = section('social', ['socialMedia']);
export const CONTACT = section('contactDetails', ['phone', 'email', 'address', 'workingHours']);
