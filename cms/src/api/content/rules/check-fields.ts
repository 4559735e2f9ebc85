import { attributesOf, type Attribute } from '@mihenk/shared/content/attributes';
import { isMedia } from '@mihenk/shared/content/field';
import { isBlankRichText, sanitizeRichText } from '@mihenk/shared/content/rich-text';
import { sentValue } from '@mihenk/shared/contracts/content-fields';
import { validate } from '@mihenk/shared/contracts/validate';
import { Refusal, type Problem } from '@mihenk/shared/errors';
import { refuseUnstorable } from '../../../http/storable-text';
import { checkMedia } from './check-media';
import { needsCheck, valueAfter, type Write } from './write';

function checkValue(write: Write, { name, field }: Attribute): void {
  if (!needsCheck(write, name)) return;
  const sent = valueAfter(write, name);
  refuseUnstorable(sent);
  let value = validate(sentValue(field, false), sent);
  if (Array.isArray(value)) value = value.join('\n') || null;
  if (field.kind === 'richText' && typeof value === 'string') {
    const html = sanitizeRichText(value);
    value = isBlankRichText(html) ? null : html;
  }
  write.data[name] = value;
}

function holdsTurkish({ language }: Write, { field }: Attribute): boolean {
  return language === 'tr' || !field.bilingual;
}

async function checkField(write: Write, attribute: Attribute, isRestore: boolean): Promise<void> {
  const { name, field } = attribute;
  const required = field.required === true && holdsTurkish(write, attribute);
  if (field.readOnly) {
    delete write.data[name];
  } else if (isMedia(field)) {
    // A deleted record can come back without the file that was deleted after it.
    await checkMedia(write, name, field, required && !(isRestore && !write.documentId));
  } else {
    checkValue(write, attribute);
    if (required && valueAfter(write, name) === null) throw new Refusal('required');
  }
}

/** Normalises each value by its descriptor, and reports every bad one at once. */
export async function checkFields(write: Write, isRestore: boolean): Promise<void> {
  const problems: Record<string, Problem> = {};
  for (const attribute of attributesOf(write.descriptor)) {
    try {
      await checkField(write, attribute, isRestore);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems[attribute.name] = { code: error.code, params: error.params };
    }
  }
  const [first] = Object.values(problems);
  if (first) throw new Refusal(first.code, first.params, problems);
}

export function fillDefaults(write: Write): void {
  for (const attribute of attributesOf(write.descriptor)) {
    const { name, field } = attribute;
    if ('default' in field && holdsTurkish(write, attribute) && valueAfter(write, name) === null) {
      write.data[name] = field.default;
    }
  }
}
