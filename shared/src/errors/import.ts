import type { ErrorDefinitions } from './definition';

export const importErrors = {} as const satisfies ErrorDefinitions;
