import type { Text } from './language';

/** From the least to the most serious. */
export const SEVERITIES = {
  minor: { tr: 'Hafif', en: 'Minor' },
  major: { tr: 'Ağır', en: 'Major' },
  critical: { tr: 'Kritik', en: 'Critical' },
} as const satisfies Record<string, Text>;
export type Severity = keyof typeof SEVERITIES;

export const FINDING_STATES = ['open', 'answered', 'closed'] as const;
export type FindingState = (typeof FINDING_STATES)[number];

/** What can happen to a finding: the states that allow it, and the one that it leads to. */
export const FINDING_STEPS = {
  answer: { from: ['open', 'answered'], to: 'answered' },
  sendBack: { from: ['answered'], to: 'open' },
  close: { from: ['open', 'answered'], to: 'closed' },
  reopen: { from: ['closed'], to: 'open' },
} as const satisfies Record<string, { from: readonly FindingState[]; to: FindingState }>;
export type FindingStep = keyof typeof FINDING_STEPS;

export function allows(state: FindingState, step: FindingStep): boolean {
  return FINDING_STEPS[step].from.some((allowed) => allowed === state);
}

export const MAX_ANSWERS = 20;
export const MAX_PHOTO_MB = 20;
export const MAX_PHOTO_MEGAPIXELS = 110;
export const PHOTO_ENDINGS = ['.jpg', '.jpeg', '.png', '.webp'] as const;

export function isHeicName(fileName: string): boolean {
  return /\.hei[cf]$/i.test(fileName);
}
