import type { ErrorDefinitions } from './definition';

export const findingErrors = {} as const satisfies ErrorDefinitions;
